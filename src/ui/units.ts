export const STAGE = { width: 640, height: 480 } as const;

/** A length in stage units, as CSS. */
export function units(length: number): string {
  return `calc(${length} * var(--u))`;
}
