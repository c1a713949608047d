import * as v from 'valibot';
import { between, whole, withDefaults, type Schema } from '../../../engine/fields';
import type { Assists } from '../../../rules/assists';
import { assist } from '../../../rules/fields';
import { ARCADE, SAUCER_WORTHS, WORTH, type Ramp, type Tuning } from './tuning';

/** With `harmless`, the game ends only when the spirits land. */
export interface InvadersSetup extends Pick<Assists, 'harmless'> {
  tuning: Tuning;
}

const ticks = whole(0, 100_000);
const points = whole(0, 100_000);
const speed = between(0.5, 40);

function ramp(defaults: Ramp, least: number, most: number): Schema<Ramp> {
  const value = between(least, most);
  return withDefaults(defaults, { first: value, perWave: between(-most, most), limit: value });
}

const { rack, bombs, board, cannon, shots, truce } = ARCADE;
const saucer = { ...ARCADE.saucer, worths: SAUCER_WORTHS };

// A stranger's replay is checked by this schema, so its bounds keep every tick cheap.
const tuning = withDefaults(
  { ...ARCADE, saucer, worth: WORTH },
  {
    rack: withDefaults(rack, {
      columns: whole(1, 20),
      rows: whole(1, 10),
      pitch: withDefaults(rack.pitch, { x: between(1, 100), y: between(1, 100) }),
      top: ramp(rack.top, 0, 480),
      stride: ramp(rack.stride, 0, 40),
      drop: between(0, 100),
      marchers: whole(1, 20),
    }),
    bombs: withDefaults(bombs, {
      most: whole(0, 50),
      every: ramp(bombs.every, 1, 10_000),
      speed: ramp(bombs.speed, 0.5, 40),
    }),
    board: withDefaults(board, {
      period: ramp(board.period, 1, 10_000),
      relight: ticks,
      grace: ticks,
    }),
    cannon: withDefaults(cannon, {
      speed,
      hitsToDestroy: whole(1, 20),
      extraAt: v.nullable(points),
      jam: ticks,
    }),
    shots: withDefaults(shots, {
      speed: between(3, 40),
      pierces: whole(0, 10),
      volley: whole(1, 5),
    }),
    saucer: withDefaults(saucer, {
      every: ticks,
      speed,
      leastAliens: whole(0, 200),
      worths: v.pipe(v.tupleWithRest([points], points), v.readonly()),
    }),
    truce: ramp(truce, 0, 10_000),
    shields: whole(0, 8),
    jamPenalty: points,
    worth: withDefaults(WORTH, { bell: points, kite: points, mask: points, brolly: points }),
  },
);

export const invadersSetup: Schema<InvadersSetup> = v.object({
  tuning: v.optional(tuning, {}),
  harmless: assist,
});
