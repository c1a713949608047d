import {
  between,
  directionOf,
  distance,
  isSame,
  tileUnder,
  type Point,
} from '../../../../world/model/geometry';
import type { Ground } from '../../../../world/model/ground';
import {
  headingAlong,
  headingOf,
  turnToward,
  type Heading,
} from '../../../../world/model/headings';
import { findPath } from '../../../../world/model/paths';
import { continueStep, isMidStep, positionOf, startStep } from '../../../../world/model/walker';
import type { Guard } from './guard';
import { GUARD_KINDS } from './kinds';
import type { Mind } from './mind';

/** How many headings a guard turns in a tick. */
const TURN = { calm: 1, alert: 3 } as const;

type Pose = Partial<Pick<Guard, 'walker' | 'heading' | 'waitLeft'>>;

/** Nearly every guard is copied on every tick, and a spread would take several times as long. */
function posed(
  guard: Guard,
  { walker = guard.walker, heading = guard.heading, waitLeft = guard.waitLeft }: Pose,
): Guard {
  const { post, kind, build, mind, ticksLeft, lastSeen, stop, path } = guard;
  return { post, kind, build, walker, heading, mind, ticksLeft, lastSeen, stop, waitLeft, path };
}

function turn(guard: Guard, goal: Heading, rate: number): Guard {
  const heading = turnToward(guard.heading, goal, rate);
  return heading === guard.heading ? guard : posed(guard, { heading });
}

function faceLastSeen(guard: Guard): Guard {
  const eye = positionOf(guard.walker);
  if (distance(eye, guard.lastSeen) === 0) return guard;
  return turn(guard, headingAlong(between(eye, guard.lastSeen)), TURN.alert);
}

function lookAround(guard: Guard): Guard {
  return turn(guard, guard.heading + 1, guard.ticksLeft % 3 === 0 ? 0 : TURN.calm);
}

export function hasArrived({ walker }: Guard, tile: Point): boolean {
  return !isMidStep(walker) && isSame(walker.to, tile);
}

function walkTo(guard: Guard, ground: Ground, goal: Point, pace: number): Guard {
  const { walker } = guard;
  if (isMidStep(walker)) return posed(guard, { walker: continueStep(walker) });
  const end = guard.path.at(-1);
  const [next, ...path] = end && isSame(end, goal) ? guard.path : findPath(ground, walker.to, goal);
  if (!next) return guard;
  return { ...guard, path, walker: startStep(walker, directionOf(between(walker.to, next)), pace) };
}

function patrol(guard: Guard, ground: Ground): Guard {
  const { stops, waitTicks } = guard.post;
  const stop = stops[guard.stop] ?? stops[0];
  if (!hasArrived(guard, stop.tile)) {
    const moved = walkTo(guard, ground, stop.tile, guard.build.pace.patrol);
    return turn(moved, headingOf(moved.walker.facing), TURN.calm * 2);
  }
  if (guard.waitLeft === 0) {
    return { ...guard, stop: (guard.stop + 1) % stops.length, waitLeft: waitTicks };
  }
  const waited = posed(guard, { waitLeft: guard.waitLeft - 1 });
  const rate = guard.waitLeft % GUARD_KINDS[guard.kind].turnTicks === 0 ? TURN.calm : 0;
  return turn(waited, headingOf(stop.facing ?? guard.walker.facing), rate);
}

/** The guard goes as near as possible to where the player was, then turns on the spot. */
function seek(guard: Guard, ground: Ground, pace: number): Guard {
  const goal = tileUnder(guard.lastSeen);
  if (hasArrived(guard, goal)) return lookAround(guard);
  return faceLastSeen(walkTo(guard, ground, goal, pace));
}

/** The guard faces what it came to look at, and so has its back to the way that it came. */
function attend(guard: Guard, ground: Ground, pace: number): Guard {
  return faceLastSeen(walkTo(guard, ground, tileUnder(guard.lastSeen), pace));
}

function standStill(guard: Guard): Guard {
  return isMidStep(guard.walker) ? posed(guard, { walker: continueStep(guard.walker) }) : guard;
}

const MOVES: Record<Mind, (guard: Guard, ground: Ground) => Guard> = {
  patrol,
  curious: (guard, ground) => seek(guard, ground, guard.build.pace.search),
  lured: (guard, ground) => attend(guard, ground, guard.build.pace.search),
  suspicious: faceLastSeen,
  chase: (guard, ground) => seek(guard, ground, guard.build.pace.chase),
  gloating: faceLastSeen,
  search: (guard, ground) => seek(guard, ground, guard.build.pace.search),
  holding: standStill,
  asleep: standStill,
  fetching: (guard, ground) => attend(guard, ground, guard.build.pace.chase),
  relighting: (guard, ground) => attend(guard, ground, guard.build.pace.search),
  ringing: faceLastSeen,
  blind: standStill,
};

/** One tick of walking and turning, according to the guard's state. */
export function move(guard: Guard, ground: Ground): Guard {
  return MOVES[guard.mind](guard, ground);
}
