import * as v from 'valibot';
import { plural } from '../../engine/plural';
import { assist, between, whole } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import { SQUARES } from './model/board';
import type { Helm } from './model/cannon';
import type {
  InvadersEvent,
  invadersMachine,
  InvadersProgress,
  InvadersSetup,
} from './model/invadersMachine';
import { standingOf } from './model/arena';
import type { Ramp } from './model/tuning';

const ticks = whole(0, 100_000);
const points = whole(0, 100_000);
const speed = between(0.5, 40);
const side = v.picklist(['left', 'right']);

function ramp(least: number, most: number): v.GenericSchema<unknown, Ramp> {
  const value = between(least, most);
  return v.object({ first: value, perWave: between(-most, most), limit: value });
}

const tuning = v.object({
  rack: v.object({
    columns: whole(1, 20),
    rows: whole(1, 10),
    pitch: v.object({ x: between(1, 100), y: between(1, 100) }),
    top: ramp(0, 480),
    stride: ramp(0, 40),
    drop: between(0, 100),
    marchers: whole(1, 20),
  }),
  bombs: v.object({ most: whole(0, 50), every: ramp(1, 10_000), speed: ramp(0.5, 40) }),
  board: v.object({ period: ramp(1, 10_000), relight: ticks, grace: ticks }),
  cannon: v.object({ speed, hitsToDestroy: whole(1, 20), extraAt: v.nullable(points), jam: ticks }),
  shots: v.object({ speed: between(3, 40), pierces: whole(0, 10), volley: whole(1, 5) }),
  saucer: v.object({
    every: ticks,
    speed,
    leastAliens: whole(0, 200),
    worths: v.tupleWithRest([points], points),
  }),
  truce: ramp(0, 10_000),
  shields: whole(0, 8),
  jamPenalty: points,
  worth: v.object({ bell: points, kite: points, mask: points, brolly: points }),
});

/** The events that would put a loose helm where this one is. */
function take({ held, goal }: Helm): InvadersEvent[] {
  const presses = held.toReversed().map((one): InvadersEvent => ({ type: 'press', side: one }));
  return goal === null ? presses : [...presses, { type: 'point', x: goal }];
}

export const replay: ReplayRules = defineReplay<
  typeof invadersMachine,
  InvadersSetup,
  InvadersProgress,
  InvadersSetup
>({
  version: 1,
  setup: v.object({ tuning, harmless: assist }),
  pack: (setup) => setup,
  unpack: (setup) => setup,
  allows: ({ wave, timesShot }) => wave <= 10_000 && timesShot <= 100,
  events: {
    start: { chord: v.boolean() },
    square: { square: v.picklist(SQUARES) },
    press: { side },
    release: { side },
    point: { x: v.nullable(between(-100_000, 100_000)) },
    leave: {},
  },
  latestOnly: 'point',
  opening(before, after) {
    const wasWaiting = before.matches('ready') || before.matches('over');
    if (!wasWaiting || !after.matches('fighting')) return undefined;
    const { stage, helm } = after.context;
    return {
      resume: { ...standingOf(stage), chord: stage.chord, over: false },
      events: [...take(helm), { type: 'start', chord: stage.chord }],
    };
  },
  isFresh: ({ wave, score, over }) => over || (wave === 1 && score === 0),
  outcome: ({ context: { stage } }) => plural(stage.score, 'point'),
});
