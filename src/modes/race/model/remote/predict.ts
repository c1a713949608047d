import type { Direction } from '../../../../engine/directions';
import { isObstacle } from '../../../../world/model/blocks';
import { isSame, type Point } from '../../../../world/model/geometry';
import {
  pressDirection,
  releaseDirection,
  steer,
  type Steering,
} from '../../../../world/model/steering';
import { tileOf, type Walker } from '../../../../world/model/walker';
import type { Memory } from './memory';

/** A key that went up or down at the tick `at`, which the server has not acknowledged yet. */
export interface Input {
  serial: number;
  at: number;
  type: 'press' | 'release';
  direction: Direction;
}

/** The server's latest state of the player's racer, which may walk on from its `tick`. */
export interface Confirmed {
  tick: number;
  walker: Walker;
  steering: Steering;
  stepTicks: number;
}

/** With no frame from the server, prediction stops after this many ticks of walking. */
const LONGEST_GUESS_TICKS = 60;

/** Where the player's walker will be at the tick `until`, by the same step as the server's. */
export function predict(
  confirmed: Confirmed,
  inputs: readonly Input[],
  { surfaceAt }: Pick<Memory, 'surfaceAt'>,
  until: number,
): Walker {
  let { tick, walker, steering } = confirmed;
  let [next, walked] = [0, 0];

  function stepTicksInto(tile: Point): number | null {
    const surface = surfaceAt(tile);
    return surface !== 'goal' && isObstacle(surface) ? null : confirmed.stepTicks;
  }

  // The server stops everyone on the tick that someone reaches the goal.
  while (tick < until && walked < LONGEST_GUESS_TICKS && surfaceAt(tileOf(walker)) !== 'goal') {
    for (let input = inputs[next]; input && input.at <= tick; input = inputs[(next += 1)]) {
      const change = input.type === 'press' ? pressDirection : releaseDirection;
      steering = change(steering, input.direction);
    }
    ({ walker, steering } = steer(walker, steering, stepTicksInto));
    const isStanding = isSame(walker.from, walker.to);
    // No frame comes while nothing moves, so the last one may be minutes old.
    tick = isStanding ? (inputs[next]?.at ?? until) : tick + 1;
    if (!isStanding) walked += 1;
  }
  return walker;
}
