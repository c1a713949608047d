import type * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import { contains, type Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import { standAt, tileOf, type Walker } from '../../../world/model/walker';
import type { Ledger } from '../../wager';
import type { errandProgress } from './errandProgress';
import { hasMind, mindTicks, type Guard } from './guards/guard';
import { COVER_VARIABLE, coverAt, type Hunt, type Run } from './run';
import { groundUnder } from './tricks/ground';
import type { Kit } from './tricks/kit';

/** The adventure stores the gambler's ledger apart from the rest, since it outlasts an errand. */
export type ErrandProgress = v.InferOutput<typeof errandProgress> & { ledger?: Ledger | undefined };

type SavedGuard = ErrandProgress['guards'][number];
type SavedHunt = NonNullable<ErrandProgress['hunt']>;

type Tally =
  | 'tick'
  | 'safeUntilTick'
  | 'purse'
  | 'glimpses'
  | 'alarms'
  | 'hits'
  | 'hpLost'
  | 'charms';

/** The most walking that is lost if the browser dies without warning. */
const CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND;

function tallyOf(from: Pick<Run, Tally>): Pick<Run, Tally> {
  const { tick, safeUntilTick, purse, glimpses, alarms, hits, hpLost, charms } = from;
  return { tick, safeUntilTick, purse, glimpses, alarms, hits, hpLost, charms };
}

function saveGuard(guard: Guard): SavedGuard {
  const { walker, heading, mind, lastSeen, stop, waitLeft } = guard;
  const ticksLeft = guard.ticksLeft === Infinity ? 0 : Math.max(0, guard.ticksLeft);
  return { tile: tileOf(walker), heading, mind, ticksLeft, lastSeen, stop, waitLeft };
}

function saveHunt({ suspects, revealed, pings, rivalFirst, rival }: Hunt): SavedHunt {
  const { wits: _, ...search } = rival.seeker;
  const { waitTicks, pouch, heldTicks, robbed } = rival;
  const place = { tile: tileOf(rival.walker), waitTicks, pouch, heldTicks, robbed };
  return { suspects, revealed, pings, rivalFirst, rival: { ...search, ...place } };
}

function saveKit(kit: Kit): ErrandProgress['kit'] {
  const { aiming: _, ...lasting } = kit;
  return lasting;
}

export function checkpointOf(run: Run): ErrandProgress {
  return {
    ...tallyOf(run),
    tile: tileOf(run.player),
    health: run.health,
    deeds: run.deeds,
    random: run.random,
    spentTriggers: run.spentTriggers,
    pickupsLeft: run.pickups.map(({ id }) => id),
    lessonsLeft: run.lessons,
    guards: run.guards.map(saveGuard),
    hunt: run.hunt && saveHunt(run.hunt),
    ...(run.kit && { kit: saveKit(run.kit) }),
  };
}

/** Whether a reload from `last` would undo anything that matters. `purse` includes a placed bet. */
export function isCheckpointDue(run: Run, purse: number, last?: ErrandProgress): boolean {
  if (!last) return run.tick > 0;
  return (
    run.tick >= last.tick + CHECKPOINT_TICKS ||
    purse !== last.purse ||
    run.health !== last.health ||
    run.pickups.length !== last.pickupsLeft.length ||
    run.spentTriggers.length !== last.spentTriggers.length ||
    (run.escaped && run.tick !== last.tick) ||
    run.glimpses + run.alarms !== last.glimpses + last.alarms ||
    run.kit?.pouch !== last.kit?.pouch ||
    run.hunt?.pings !== last.hunt?.pings ||
    run.hunt?.suspects !== last.hunt?.suspects
  );
}

/** A save may outlive its map, so whoever would stand in a wall stays at the start. */
function placed(walker: Walker, tile: Point, ground: Ground): Walker {
  return ground.isSolid(tile.x, tile.y) ? walker : standAt(tile, walker.facing);
}

function resumeGuard(guard: Guard, { tile, ...rest }: SavedGuard, ground: Ground): Guard {
  const mind = hasMind(guard, rest.mind) ? rest.mind : 'patrol';
  const ticksLeft = mindTicks(guard, mind) === Infinity ? Infinity : rest.ticksLeft;
  return { ...guard, ...rest, mind, ticksLeft, walker: placed(guard.walker, tile, ground) };
}

function resumeHunt(hunt: Hunt, saved: SavedHunt, ground: Ground): Hunt {
  const {
    tile,
    waitTicks,
    pouch = hunt.rival.pouch,
    heldTicks = 0,
    robbed = false,
    ...search
  } = saved.rival;
  const walker = placed(hunt.rival.walker, tile, ground);
  const seeker = { ...hunt.rival.seeker, ...search };
  const rival = { ...hunt.rival, walker, seeker, waitTicks, pouch, heldTicks, robbed };
  return { ...hunt, ...saved, rival, prize: saved.rivalFirst ? [] : hunt.prize };
}

/** Takes a fresh attempt to where an interrupted one had got to. */
export function resumeRun(run: Run, saved: ErrandProgress): Run {
  const { district, rules } = run;
  const kit = run.kit && { ...run.kit, ...saved.kit };
  const ground = groundUnder(district, kit);
  const player = placed(run.player, saved.tile, ground);
  return {
    ...run,
    ...tallyOf(saved),
    player,
    kit,
    ground,
    health: saved.health,
    deeds: saved.deeds ?? run.deeds,
    random: saved.random,
    spentTriggers: saved.spentTriggers,
    escaped: contains(district.exit, player.to) && !saved.health.dead,
    variables: { [COVER_VARIABLE]: coverAt({ ground }, rules, player.to) },
    pickups: run.pickups.filter(({ id }) => saved.pickupsLeft.includes(id)),
    lessons: run.lessons.filter((lesson) => saved.lessonsLeft.includes(lesson)),
    guards: run.guards.map((guard, index) => {
      const one = saved.guards[index];
      return one ? resumeGuard(guard, one, ground) : guard;
    }),
    hunt: run.hunt && saved.hunt ? resumeHunt(run.hunt, saved.hunt, ground) : run.hunt,
  };
}
