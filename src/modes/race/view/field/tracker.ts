import type { Point } from '../../../../world/model/geometry';
import type { Light } from '../../model/lantern';
import type { MeadowView } from '../../model/meadowView';

export interface Pace {
  seat: number;
  /** Missing for the first pace of a path. */
  from: Point | undefined;
  to: Point;
  /** Missing if the racer's lantern is hidden from this seat. */
  light: Light | undefined;
}

export interface Tracks {
  /** True if the ground has changed, so that the trail must be painted again from the camp. */
  isAfresh: boolean;
  paces: Pace[];
}

/** Returns a function that gives the paces taken since it was last asked. */
export function createTracker(): (view: MeadowView) => Tracks {
  let known: number | undefined;
  const ends = new Map<number, { tile: Point; count: number }>();

  return ({ edition, racers }) => {
    const isAfresh = edition !== known;
    known = edition;
    if (isAfresh) ends.clear();
    const paces = racers.flatMap(({ seat, path, lights, paces: count }) => {
      // New paces are counted from the end, because thinning shortens a long path.
      const first = Math.max(0, path.length - count + (ends.get(seat)?.count ?? -Infinity));
      return path.slice(first).map((to, index): Pace => {
        const from = ends.get(seat)?.tile;
        ends.set(seat, { tile: to, count });
        return { seat, from, to, light: lights[first + index] };
      });
    });
    return { isAfresh, paces };
  };
}
