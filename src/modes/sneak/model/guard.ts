import { between, directionOf, distance, type Point } from '../../../world/model/geometry';
import type { Cover, Ground } from '../../../world/model/ground';
import { headingOf, type Heading } from '../../../world/model/headings';
import { sees, type Cone } from '../../../world/model/sight';
import { positionOf, standAt, type Walker } from '../../../world/model/walker';
import type { Post } from './district';
import { nextMind, type Mind, type Stimulus } from './guardMachine';
import { PLAIN_GUARD, type GuardBuild } from './rules';

/** How long each mind lasts. A chase is timed from the last glimpse of the player. */
export const MIND_TICKS: Record<Mind, number> = {
  patrol: Infinity,
  curious: 200,
  suspicious: 36,
  chase: 120,
  gloating: 80,
  search: 240,
};

export interface Guard {
  post: Post;
  build: GuardBuild;
  walker: Walker;
  heading: Heading;
  mind: Mind;
  /** Until his mind changes by itself. */
  ticksLeft: number;
  /** Where the guard last saw the player. */
  lastSeen: Point;
  /** The stop he is at or bound for. */
  stop: number;
  waitLeft: number;
  /** The tiles still to walk. */
  path: readonly Point[];
}

/** What a guard could notice of the player. */
export interface Quarry {
  position: Point;
  cover: Cover;
  /** The player was hit a moment ago and cannot be hit again. */
  safe: boolean;
}

export const SIGHT_RANGE = PLAIN_GUARD.sightRange;
const SIGHT_SPREAD = 6;
const SIGHT_BY_COVER = [1, 0.5, 0] as const;
const REACH = 0.6;

export function postGuard(post: Post, delayTicks: number, build = PLAIN_GUARD): Guard {
  const [first, second = first] = post.stops;
  const facing = first.facing ?? directionOf(between(post.start, second.tile));
  return {
    post,
    build,
    walker: standAt(post.start, facing),
    heading: headingOf(facing),
    mind: 'patrol',
    ticksLeft: MIND_TICKS.patrol,
    lastSeen: post.start,
    stop: 0,
    waitLeft: delayTicks,
    path: [],
  };
}

export function coneOf({ walker, heading, build }: Guard, cover: Cover = 0): Cone {
  const range = build.sightRange * SIGHT_BY_COVER[cover];
  return { eye: positionOf(walker), heading, spread: SIGHT_SPREAD, range };
}

export function canSee(guard: Guard, ground: Ground, { position, cover }: Quarry): boolean {
  return cover < 2 && sees(ground, coneOf(guard, cover), position);
}

export function canHit(guard: Guard, { position, safe }: Quarry): boolean {
  return !safe && distance(positionOf(guard.walker), position) < REACH;
}

function stimulusOf(touching: boolean, seeing: boolean, ticksLeft: number): Stimulus | null {
  if (touching) return 'touch';
  if (ticksLeft <= 0) return seeing ? 'timeUpSeeing' : 'timeUp';
  return seeing ? 'see' : null;
}

/** A guard with nothing better to do goes to look. */
export function hearNoise(guard: Guard, noise: Point): Guard {
  const mind = nextMind(guard.mind, 'hear');
  if (mind === guard.mind) return guard;
  return { ...guard, mind, ticksLeft: MIND_TICKS[mind], lastSeen: noise, path: [] };
}

/** One tick of watching and thinking. */
export function think(guard: Guard, ground: Ground, quarry: Quarry): Guard {
  const seeing = canSee(guard, ground, quarry);
  const touching = canHit(guard, quarry);
  if (guard.mind === 'patrol' && !seeing && !touching) return guard;

  const ticksLeft = seeing && guard.mind === 'chase' ? MIND_TICKS.chase : guard.ticksLeft - 1;
  const stimulus = stimulusOf(touching, seeing, ticksLeft);
  const mind = stimulus ? nextMind(guard.mind, stimulus) : guard.mind;
  const lastSeen = seeing || touching ? quarry.position : guard.lastSeen;
  return mind === guard.mind
    ? { ...guard, lastSeen, ticksLeft }
    : { ...guard, lastSeen, mind, ticksLeft: MIND_TICKS[mind], path: [] };
}
