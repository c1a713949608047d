import type { RivalName } from '../../../art/opponents';
import type { RandomState } from '../../../engine/random';
import { between, directionOf, isSame, type Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import { findPath } from '../../../world/model/paths';
import {
  isOnPlatform,
  LANTERN_RADIUS,
  tilesAround,
  warmthOf,
  type Sighting,
} from '../../../world/model/search';
import {
  createSeeker,
  hear,
  look,
  wantsPing,
  type Seeker,
  type Strength,
} from '../../../world/model/seeker';
import {
  continueStep,
  isMidStep,
  standAt,
  startStep,
  type Walker,
} from '../../../world/model/walker';

export interface RivalPlan {
  look: RivalName;
  name: string;
  strength: Strength;
  stepTicks: number;
  /** Her head start. */
  delayTicks: number;
  /** Said on reaching the platform first. */
  boast: string;
}

/** Someone else who looks for the platform. He knows his own streets, and guards let him by. */
export interface Rival {
  plan: RivalPlan;
  walker: Walker;
  seeker: Seeker;
  path: readonly Point[];
  stepsSincePing: number;
}

const STEPS_PER_PING = 14;

export function placeRival(
  plan: RivalPlan,
  start: Point,
  suspects: readonly Point[],
  random: RandomState,
): Rival {
  const seeker = createSeeker(plan.strength, suspects, start, random);
  return {
    plan,
    walker: standAt(start),
    seeker: { ...seeker, restTicks: plan.delayTicks },
    path: [],
    stepsSincePing: 0,
  };
}

function sightingsFrom(here: Point, goal: Point): Sighting[] {
  return tilesAround(here, LANTERN_RADIUS).map((tile): Sighting => {
    if (isSame(tile, goal)) return { tile, surface: 'goal' };
    return { tile, surface: isOnPlatform(goal, tile) ? 'stone' : 'open' };
  });
}

function listen(rival: Rival, goal: Point): Rival {
  const { seeker, stepsSincePing } = rival;
  const tile = rival.walker.to;
  if (stepsSincePing < STEPS_PER_PING || !wantsPing(seeker, tile)) return rival;
  const warmth = warmthOf(goal, seeker.pingedAt, tile);
  return { ...rival, seeker: hear(seeker, { warmth, tile }), stepsSincePing: 0 };
}

/** One tick. The goal only answers his lantern and his pings; his mind never holds it. */
export function moveRival(before: Rival, ground: Ground, goal: Point): Rival {
  const { walker, plan, seeker: resting } = before;
  if (isMidStep(walker)) return { ...before, walker: continueStep(walker) };
  if (isSame(walker.to, goal)) return before;
  if (resting.restTicks > 0) {
    return { ...before, seeker: { ...resting, restTicks: resting.restTicks - 1 } };
  }

  const rival = listen(before, goal);
  const seeker = look(rival.seeker, walker.to, sightingsFrom(walker.to, goal));
  const [target, end] = [seeker.target ?? walker.to, rival.path.at(-1)];
  const [next, ...path] =
    end && isSame(end, target) ? rival.path : findPath(ground, walker.to, target);
  if (!next) return { ...rival, seeker };
  return {
    ...rival,
    seeker,
    path,
    walker: startStep(walker, directionOf(between(walker.to, next)), plan.stepTicks),
    stepsSincePing: rival.stepsSincePing + 1,
  };
}
