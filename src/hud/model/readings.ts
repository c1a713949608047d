export const FULL_HP = 5;

/** 0 in view, 1 half cover, 2 full cover. */
export type Cover = 0 | 1 | 2;

/** Any number as a count of white triangles. */
export function shownHp(hp: number): number {
  return Number.isNaN(hp) ? 0 : Math.min(FULL_HP, Math.max(0, Math.round(hp)));
}

/** Turns any number into a cover. Only 1 and 2 hide the player. */
export function shownCover(value: number): Cover {
  return value === 1 || value === 2 ? value : 0;
}
