import { distance, type Point } from '../../../../world/model/geometry';
import type { Cover, Ground } from '../../../../world/model/ground';
import { isInLine, sees, type Cone } from '../../../../world/model/sight';
import { positionOf } from '../../../../world/model/walker';
import { PLAIN_GUARD } from '../rules';
import type { Guard } from './guard';
import { GUARD_KINDS } from './kinds';
import type { Mind } from './mind';

/** The player, as far as a guard could notice. */
export interface Quarry {
  position: Point;
  cover: Cover;
  /** The player was hit a moment ago and cannot be hit again. */
  safe?: boolean;
  /** The player is behind a paper screen, and guards walk past it. */
  screened?: boolean;
  /** The player is in the dark of a cut lantern. */
  inDark?: boolean;
}

export const SIGHT_RANGE = PLAIN_GUARD.sightRange;
const REACH = 0.6;
const HEEDLESS: readonly Mind[] = ['asleep', 'holding', 'fetching', 'blind'];

/** False while the guard can neither notice nor hit the player. */
export function isWatching({ mind }: Guard): boolean {
  return !HEEDLESS.includes(mind);
}

/** True if the guard senses all round, through cover and paper. */
export function smells({ kind }: Pick<Guard, 'kind'>): boolean {
  return GUARD_KINDS[kind].spread === null;
}

/** The guard's vision cone. For a guard that smells, only the eye and the range count. */
export function coneOf({ walker, heading, build, kind, mind }: Guard, cover: Cover = 0): Cone {
  const { spread, rangeByCover } = GUARD_KINDS[kind];
  const reach = mind === 'chase' ? (build.chaseRange ?? build.sightRange) : build.sightRange;
  return {
    eye: positionOf(walker),
    heading,
    spread: spread ?? 0,
    range: reach * rangeByCover[cover],
  };
}

/** A smell is stopped by walls, and not by what only blocks sight. */
export function groundForSmell(ground: Ground): Ground {
  return { ...ground, isOpaque: (x, y) => ground.isOpaque(x, y) && ground.isSolid(x, y) };
}

export function canSee(guard: Guard, ground: Ground, { position, cover, inDark }: Quarry): boolean {
  if (!isWatching(guard) || (inDark && GUARD_KINDS[guard.kind].needsLight)) return false;
  const cone = coneOf(guard, cover);
  if (!smells(guard)) return cover < 2 && sees(ground, cone, position);
  return (
    distance(cone.eye, position) <= cone.range &&
    isInLine(groundForSmell(ground), cone.eye, position)
  );
}

export function canHit(guard: Guard, { position, safe, screened }: Quarry): boolean {
  if (safe || !isWatching(guard) || (screened && !smells(guard))) return false;
  return distance(positionOf(guard.walker), position) < REACH;
}
