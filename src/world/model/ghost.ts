import type { Walker } from './walker';

/** Where an earlier player stood at each tick of each leg, such as a district or a round. */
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
