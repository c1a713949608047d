import type { World } from '../../../world/model/blocks';
import type { Point } from '../../../world/model/geometry';
import type { Meadow } from '../model/meadow';

export interface Pace {
  seat: number;
  /** Missing for the first of a path. */
  from: Point | undefined;
  to: Point;
}

export interface Tracks {
  /** The world has changed, so what was painted is void and the paces start from the camp. */
  isAfresh: boolean;
  paces: Pace[];
}

/** Returns a function that gives the paces taken since it was last asked. */
export function createTracker(): (meadow: Meadow) => Tracks {
  let known: World | undefined;
  const ends = new Map<number, Point>();

  return ({ world, racers }) => {
    const isAfresh = world !== known;
    known = world;
    if (isAfresh) ends.clear();
    const paces = racers.flatMap(({ seat, path }) => {
      const end = ends.get(seat);
      const index = end ? path.lastIndexOf(end) : -1;
      // Thinning a long path can drop its old end, and then only the last point is new.
      const fresh = path.slice(end && index < 0 ? -1 : index + 1);
      return fresh.map((to): Pace => {
        const from = ends.get(seat);
        ends.set(seat, to);
        return { seat, from, to };
      });
    });
    return { isAfresh, paces };
  };
}
