import * as v from 'valibot';
import { plural } from '../../engine/plural';
import { digestOf } from '../../engine/digest';
import { count } from '../../engine/fields';
import { Refusal } from '../../engine/refusal';
import { assist, BET_EVENTS, between, coins, direction, whole } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import { COSTUMES } from '../../rules/costumes';
import { MAX_HP } from '../../rules/health';
import { DISTRICTS } from './districts';
import type { District } from './model/district';
import { resultOf } from './model/result';
import type { sneakMachine, SneakProgress, SneakSetup } from './model/sneakMachine';

const pace = whole(2, 600);
const points = whole(-100_000, 100_000);

const rules = v.object({
  pace: v.strictTuple([pace, pace, pace]),
  cloaked: v.boolean(),
  lanternReach: between(0, 50),
  pingTicks: whole(0, 10_000),
  earshot: between(0, 50),
  tea: v.object({ price: coins, heals: whole(0, MAX_HP) }),
  guard: v.object({
    pace: v.object({ patrol: pace, chase: pace, search: pace }),
    sightRange: between(0, 12),
  }),
  points: v.object({
    escape: points,
    second: points,
    alarm: points,
    hit: points,
    gold: points,
    unseen: points,
  }),
});

/** A map would fill a link, so it travels as a name and a digest. */
interface Packed extends Omit<SneakSetup, 'districts'> {
  map: { name: string; digest: number };
}

/** Of all that decides a run, and of nothing else: a map may be repainted or reworded. */
function digestOfMap(district: District): number {
  const { map, ground, spawn, exit, posts, pickups, triggers, gambler } = district;
  const cells = Array.from({ length: map.width * map.height }, (_, cell) => {
    const [x, y] = [cell % map.width, Math.floor(cell / map.width)];
    return (
      ground.tagAt(x, y) * 4 + Number(ground.isSolid(x, y)) * 2 + Number(ground.isOpaque(x, y))
    );
  });
  const items = pickups.map(({ kind, tile }) => [kind, tile]);
  const traps = triggers.flatMap(({ area, once, script }) => {
    const deeds = script.filter((line) => line.do !== 'say');
    return deeds.length > 0 ? [[area, once, deeds]] : [];
  });
  return digestOf(JSON.stringify([map.width, cells, spawn, exit, posts, items, traps, gambler]));
}

function playedIn(districts: SneakSetup['districts'], resume?: SneakProgress): District {
  return districts[resume?.district ?? 0] ?? districts[0];
}

export const replay: ReplayRules = defineReplay<
  typeof sneakMachine,
  SneakSetup,
  SneakProgress,
  Packed
>({
  version: 1,
  setup: v.object({
    map: v.object({ name: v.string(), digest: count }),
    outfit: v.object({
      health: v.object({ hp: whole(0, MAX_HP), dead: v.boolean() }),
      purse: coins,
      costume: v.picklist(COSTUMES),
    }),
    rules,
    table: v.object({ price: coins }),
    harmless: assist,
  }),
  pack({ districts, ...rest }, resume) {
    const district = playedIn(districts, resume);
    return { map: { name: district.name, digest: digestOfMap(district) }, ...rest };
  },
  unpack({ map, ...rest }, resume) {
    const district = playedIn(DISTRICTS, resume);
    if (district.name === map.name && digestOfMap(district) === map.digest) {
      return { ...rest, districts: DISTRICTS };
    }
    throw new Refusal(`it was played on another version of the map "${map.name.slice(0, 20)}"`);
  },
  events: {
    start: { district: whole(0, DISTRICTS.length - 1) },
    press: { direction },
    release: { direction },
    talk: {},
    leave: {},
  },
  childEvents: { gambler: BET_EVENTS },
  opening(before, after) {
    const wasWaiting = before.matches('travelling') || before.matches({ district: 'ready' });
    if (!wasWaiting || !after.matches({ district: 'sneaking' })) return undefined;
    const district = after.context.chosen;
    return { resume: { district, score: 0 }, events: [{ type: 'start', district }] };
  },
  isFresh: () => true,
  outcome({ context: { run } }) {
    if (run.escaped) return plural(resultOf(run).score, 'point');
    return run.health.dead ? 'caught' : 'unfinished';
  },
  footfall: ({ context: { chosen, run } }) => ({ leg: chosen, tick: run.tick, walker: run.player }),
});
