import { DIRECTIONS, type Direction } from '../../../engine/directions';
import { distance, isSame, neighbour, type Point } from '../../../world/model/geometry';
import type { Sighting } from '../../../world/model/search';
import { hear, look, wantsPing, type Seeker } from '../../../world/model/seeker';
import { tileOf } from '../../../world/model/walker';
import { blocksIn, type LitBlock } from './lantern';
import type { RacerView } from './meadowView';

// A bot decides from its own racer in its seat's view, and never sees the meadow itself.

export interface Turn {
  seeker: Seeker;
  step: Direction | null;
}

function sightingOf({ tile, surface }: LitBlock): Sighting {
  if (surface === 'stone' || surface === 'goal') return { tile, surface };
  return { tile, surface: surface === 'grass' ? 'open' : 'blocked' };
}

/** Obstacles never touch, so the open neighbour nearest the target always gets round one. */
function stepToward(here: Point, target: Point, lit: Sighting[]): Direction | null {
  const isBlocked = (next: Point): boolean =>
    lit.some(({ tile, surface }) => surface === 'blocked' && isSame(tile, next));
  const away = (direction: Direction): number => distance(neighbour(here, direction), target);
  const open = DIRECTIONS.filter((direction) => !isBlocked(neighbour(here, direction)));
  return open.toSorted((a, b) => away(a) - away(b))[0] ?? null;
}

export function choosesToPing(seeker: Seeker, { canPing, walker }: RacerView): boolean {
  return canPing === true && wantsPing(seeker, tileOf(walker));
}

/** Chooses the next step of a bot that stands on a block. */
export function takeTurn(before: Seeker, self: RacerView, hasPinged: boolean): Turn {
  const here = tileOf(self.walker);
  const lit = blocksIn(self.lights.at(-1) ?? '', here).map(sightingOf);
  const seeker = look(hasPinged && self.ping ? hear(before, self.ping) : before, here, lit);
  return { seeker, step: seeker.target && stepToward(here, seeker.target, lit) };
}
