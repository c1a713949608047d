export const STAGE = { width: 640, height: 480 } as const;

/** A length in stage units, as CSS. */
export function units(length: number): string {
  return `calc(${length} * var(--u))`;
}

/** A distance from the stage's top, as CSS. A tall stage spreads these out. */
export function unitsDown(length: number): string {
  return `calc(${length} * var(--v, var(--u)))`;
}
