import { draw, type RandomState } from '../../../engine/random';
import { judge, type Shape, type Throws } from '../../../rules/janken';
import { gold } from '../../../rules/money';
import { gamblerThrow, type Habit } from './habits';

/** What a gambler keeps from one visit to the next. */
export interface Ledger {
  /** His own purse, in coins. Without one he can always pay. */
  bank?: number;
  /** The last games, oldest first. Only a gambler with a habit keeps them. */
  recent?: readonly Throws[];
}

/** Where a visit stands between two bets. Money is in coins. */
export interface WagerProgress extends Ledger {
  purse: number;
  bestPurse: number;
  random: RandomState;
}

export const DEFAULT_PRICE = gold(5);
export const LOWEST_PRICE = gold(1);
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

/** Her stake is half of what he pays, so he needs only the other half. */
export function canCoverWin({ bank = Infinity }: Ledger, price: number): boolean {
  return bank >= price;
}

function payHer(progress: WagerProgress, coins: number): WagerProgress {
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
  return { progress: { ...payHer(progress, -price), random }, throws: { player, opponent } };
}

export function settle(progress: WagerProgress, price: number, throws: Throws): WagerProgress {
  const paid = payHer(progress, payout(throws, price));
  return {
    ...paid,
    bestPurse: Math.max(paid.bestPurse, paid.purse),
    ...(paid.recent && { recent: [...paid.recent, throws].slice(-RECENT_GAMES) }),
  };
}
