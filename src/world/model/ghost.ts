import type { Point } from './geometry';
import type { Walker } from './walker';

/** Where someone walked before: for each leg, such as a district or a round, her place by tick. */
export type Ghost = Partial<Record<number, Walker[]>>;

export interface Footfall {
  leg: number;
  /** Since the leg began. */
  tick: number;
  walker: Walker;
}

/** Adds to a ghost. A leg that begins again forgets its earlier try. */
export function trace(ghost: Ghost, { leg, tick, walker }: Footfall): void {
  const path = (ghost[leg] ??= []);
  path.length = tick + 1;
  path[tick] = walker;
}

/** A ghost that has come to the end of its path waits there. */
export function ghostAt(ghost: Ghost, leg: number, tick: number): Walker | undefined {
  const path = ghost[leg];
  return path?.[Math.min(tick, path.length - 1)];
}

/** The same walker on a grid whose origin is `origin`. */
export function relativeTo(origin: Point, walker: Walker): Walker {
  const shift = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  return { ...walker, from: shift(walker.from), to: shift(walker.to) };
}
