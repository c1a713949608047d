import { DIRECTIONS, type Direction } from '../../../engine/directions';
import { distance, isSame, neighbour, type Point } from '../../../world/model/geometry';
import type { Ping, Sighting } from '../../../world/model/search';
import { hear, look, wantsPing, type Seeker } from '../../../world/model/seeker';

/** All that a bot is given: what a player in its place could see and do. */
export interface Senses {
  here: Point;
  lit: () => Sighting[];
  /** Null while it cools down. */
  ping: (() => Ping) | null;
}

export interface Turn {
  seeker: Seeker;
  ping: Ping | null;
  step: Direction | null;
}

/** Obstacles never touch, so the open neighbour nearest the target always gets round one. */
function stepToward(here: Point, target: Point, lit: Sighting[]): Direction | null {
  const isBlocked = (next: Point): boolean =>
    lit.some(({ tile, surface }) => surface === 'blocked' && isSame(tile, next));
  const away = (direction: Direction): number => distance(neighbour(here, direction), target);
  const open = DIRECTIONS.filter((direction) => !isBlocked(neighbour(here, direction)));
  return open.toSorted((a, b) => away(a) - away(b))[0] ?? null;
}

/** One tick of a bot that stands on a block. */
export function takeTurn(before: Seeker, { here, lit, ping: askPing }: Senses): Turn {
  if (before.restTicks > 0) {
    return { seeker: { ...before, restTicks: before.restTicks - 1 }, ping: null, step: null };
  }
  const ping = askPing && wantsPing(before, here) ? askPing() : null;
  const sightings = lit();
  const seeker = look(ping ? hear(before, ping) : before, here, sightings);
  return { seeker, ping, step: seeker.target && stepToward(here, seeker.target, sightings) };
}
