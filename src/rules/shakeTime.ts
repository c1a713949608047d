/** The time setting: how long a player has to choose a shape. */
export const SHAKE_MS = { min: 1000, max: 10_000, step: 100, default: 3000 } as const;
