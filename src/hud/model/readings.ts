export const FULL_HP = 5;

/** 0 in view, 1 half cover, 2 full cover. */
export type Cover = 0 | 1 | 2;

/** What the game tells the HUD. */
export interface Readings {
  hp: number;
  /** The player is alive at 0 HP, so the fatal hit changes only this. */
  dead: boolean;
  cover: number;
}

export type ShownReadings = Readings & { cover: Cover };

export const FIRST_READINGS: ShownReadings = { hp: FULL_HP, dead: false, cover: 0 };

/** Turns any number into a count of filled triangles. */
export function shownHp(hp: number): number {
  return Math.min(FULL_HP, Math.max(0, Math.round(hp))) || 0;
}

/** Turns any number into a cover. Only 1 and 2 hide the player. */
export function shownCover(value: number): Cover {
  return value === 1 || value === 2 ? value : 0;
}

/** A reading that is left out stays as it was, except that a gain in HP ends a death. */
export function read(before: Readings, given: Partial<Readings>): ShownReadings {
  const hp = shownHp(given.hp ?? before.hp);
  const dead = given.dead ?? (before.dead && hp <= before.hp);
  return { hp, dead, cover: shownCover(given.cover ?? before.cover) };
}
