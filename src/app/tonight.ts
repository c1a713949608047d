/** The same seed all over the world until midnight UTC: 20261225 on 25 December 2026. */
export function tonightsSeed(now: Date): number {
  return now.getUTCFullYear() * 10_000 + (now.getUTCMonth() + 1) * 100 + now.getUTCDate();
}
