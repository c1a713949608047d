/** Money is counted in whole coins, so sums are exact. */
export const COINS_PER_GOLD = 10_000;

export function gold(amount: number): number {
  return Math.round(amount * COINS_PER_GOLD);
}

/** Coins as an amount of gold, never rounded: 49,999 coins read "4.9999", not "5". */
export function formatGold(coins: number): string {
  return String(coins / COINS_PER_GOLD);
}
