export const TICKS_PER_SECOND = 60;

/** How long the curtain between two scenes takes to close. */
export const CURTAIN_TICKS = 14;

export function msToTicks(ms: number): number {
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

export function ticksToMs(ticks: number): number {
  return (ticks * 1000) / TICKS_PER_SECOND;
}
