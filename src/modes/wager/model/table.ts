import { draw, type RandomState } from '../../../engine/random';
import { judge, randomShape, type Shape, type Throws } from '../../../rules/janken';
import { gold } from '../../../rules/money';

/** Where a visit stands between two bets. Money is in coins. */
export interface WagerProgress {
  purse: number;
  bestPurse: number;
  random: RandomState;
}

export const DEFAULT_PRICE = gold(5);
export const LOWEST_PRICE = gold(1);

export function tablePrice(asked = DEFAULT_PRICE): number {
  return Number.isFinite(asked) ? Math.max(LOWEST_PRICE, Math.round(asked)) : DEFAULT_PRICE;
}

/** A win pays double the stake. The house keeps ties. */
export function payout(throws: Throws, price: number): number {
  return judge(throws) === 'win' ? 2 * price : 0;
}

export function takeStake(
  progress: WagerProgress,
  price: number,
  player: Shape,
): { progress: WagerProgress; throws: Throws } {
  const [opponent, random] = draw(progress.random, randomShape);
  return {
    progress: { ...progress, purse: progress.purse - price, random },
    throws: { player, opponent },
  };
}

export function settle(progress: WagerProgress, price: number, throws: Throws): WagerProgress {
  const purse = progress.purse + payout(throws, price);
  return { ...progress, purse, bestPurse: Math.max(progress.bestPurse, purse) };
}
