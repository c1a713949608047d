import { draw, type RandomState } from '../../../engine/random';
import { judge, type Shape, type Throws } from '../../../rules/janken';
import { gold } from '../../../rules/money';
import { gamblerThrow, type Habit } from './habits';
import type { Ledger } from './ledger';

/** Where a visit stands between two bets. Money is in coins. */
export interface WagerProgress extends Ledger {
  purse: number;
  bestPurse: number;
  random: RandomState;
}

export const DEFAULT_PRICE = gold(5);
const LOWEST_PRICE = gold(1);
export const RECENT_GAMES = 6;

export function tablePrice(asked = DEFAULT_PRICE): number {
  return Number.isFinite(asked) ? Math.max(LOWEST_PRICE, Math.round(asked)) : DEFAULT_PRICE;
}

/** A win pays double the stake. The house keeps ties. */
export function payout(throws: Throws, price: number): number {
  return judge(throws) === 'win' ? 2 * price : 0;
}

export function ledgerOf({ bank, recent }: Ledger): Ledger {
  return {
    ...(bank !== undefined && { bank }),
    ...(recent && { recent: recent.slice(-RECENT_GAMES) }),
  };
}

/** The stake is half of a payout, so the gambler needs only the other half. */
export function canCoverWin({ bank = Infinity }: Ledger, price: number): boolean {
  return bank >= price;
}

function payPlayer(progress: WagerProgress, coins: number): WagerProgress {
  const { purse, bank } = progress;
  return { ...progress, purse: purse + coins, ...(bank !== undefined && { bank: bank - coins }) };
}

export function takeStake(
  progress: WagerProgress,
  price: number,
  player: Shape,
  habit?: Habit,
): { progress: WagerProgress; throws: Throws } {
  const last = progress.recent?.at(-1);
  const [opponent, random] = draw(progress.random, (dice) => gamblerThrow(habit, last, dice));
  return { progress: { ...payPlayer(progress, -price), random }, throws: { player, opponent } };
}

export function settle(progress: WagerProgress, price: number, throws: Throws): WagerProgress {
  const paid = payPlayer(progress, payout(throws, price));
  return {
    ...paid,
    bestPurse: Math.max(paid.bestPurse, paid.purse),
    ...(paid.recent && { recent: [...paid.recent, throws].slice(-RECENT_GAMES) }),
  };
}
