import * as v from 'valibot';
import { plural } from '../../engine/plural';
import { between, direction, whole } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import { LONGEST_TYPING } from './model/chat';
import { racerIn } from './model/meadow';
import type { raceMachine, RaceProgress, RaceSetup } from './model/raceMachine';
import { DEFAULT_SEATS } from './model/seats';
import { RANGE_NAMES } from './model/tuning';

const seat = whole(0, DEFAULT_SEATS.length - 1);
const range = v.picklist(RANGE_NAMES);
const typed = v.pipe(v.string(), v.maxLength(LONGEST_TYPING));
const block = whole(-1_000_000, 1_000_000);
const ticks = whole(0, 10_000);

/** The goal is drawn until it falls in range, so a range must have room for a block. */
const span = v.pipe(
  v.object({ least: between(1, 40), most: between(1, 40) }),
  v.check(({ least, most }) => most - least >= 2),
);

const wits = v.object({
  pings: v.boolean(),
  weighs: whole(1, 50),
  dawdles: between(0, 1),
  dawdleTicks: ticks,
});

export const replay: ReplayRules = defineReplay<
  typeof raceMachine,
  RaceSetup,
  RaceProgress,
  RaceSetup
>({
  version: 1,
  setup: v.object({
    tuning: v.object({
      ranges: v.object({ near: span, far: span }),
      stepTicks: whole(4, 600),
      pingTicks: ticks,
      botDelayTicks: ticks,
      winsNeeded: whole(1, 9),
      wits: v.object({ dozy: wits, keen: wits, sharp: wits }),
    }),
  }),
  pack: (setup) => setup,
  unpack: (setup) => setup,
  allows: ({ seats, wins }) =>
    seats.every(({ name, device }) => v.is(typed, name) && v.is(typed, device ?? '')) &&
    wins.every((count) => count <= 9),
  events: {
    join: { device: typed },
    cycle: { seat },
    rename: { seat, name: typed },
    range: { range },
    start: { seat, camp: v.optional(v.object({ x: block, y: block })) },
    press: { seat, direction },
    release: { seat, direction },
    ping: { seat },
    chat: { seat, text: typed },
    lobby: {},
    leave: {},
  },
  opening(before, after) {
    const isStarted = after.matches({ meadow: 'ready' }) || after.matches({ meadow: 'racing' });
    const wasWaiting = before.matches('lobby') || before.matches('over');
    const { match, meadow } = after.context;
    if (!wasWaiting || !isStarted || match.rounds > 0) return undefined;
    return {
      resume: { ...match, random: before.context.meadow.random },
      events: [{ type: 'start', seat: 0, camp: meadow.racers[0]?.path[0] }],
    };
  },
  isFresh: ({ rounds, wins }) => rounds === 0 && wins.every((count) => count === 0),
  outcome: ({ context: { match } }) => `${match.wins[0]} of ${plural(match.rounds, 'round')}`,
  footfall(snapshot) {
    const { match, meadow } = snapshot.context;
    const walker = racerIn(meadow, 0)?.walker;
    if (!walker || !snapshot.matches({ meadow: 'racing' })) return undefined;
    const tick = meadow.tick - meadow.roundStart;
    return { leg: match.rounds, tick, walker };
  },
});
