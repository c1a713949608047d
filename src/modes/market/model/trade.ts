import type { Deeds } from '../../../rules/deeds';
import { MAX_HP } from '../../../rules/health';
import { roomIn, withToken } from '../../../rules/pouch';
import type { Basket } from './basket';
import type { MarketTerms } from './setup';
import type { Ware } from './wares';

const TEA_HP = 2;
export const MOST_CLUES = 2;

/** Why the keeper will not sell a ware. */
export type Refusal = 'sold' | 'unhurt' | 'knowing' | 'no-room' | 'short';

export function priceOf({ kind, price }: Ware, { markup = 0, hasFreeTokens }: MarketTerms): number {
  return kind === 'tokens' && hasFreeTokens ? 0 : price + markup;
}

/** A ware that would be wasted is refused whatever the purse, so nobody gambles to pay for it. */
export function refusalOf(basket: Basket, ware: Ware, place: number): Refusal | undefined {
  if (basket.sold.includes(place)) return 'sold';
  if (ware.kind === 'tea' && basket.hp === MAX_HP) return 'unhurt';
  if (ware.kind === 'clue' && basket.clues === MOST_CLUES) return 'knowing';
  if (ware.kind === 'tokens' && ware.shapes.length > roomIn(basket.pouch)) return 'no-room';
  return basket.purse < ware.price ? 'short' : undefined;
}

/** The HP that a cup holds. A deep teacup counts from the moment that it is bought. */
export function cupOf({ perk }: Basket, hasDeepCup: boolean): number {
  return hasDeepCup || perk === 'bottomless-teacup' ? MAX_HP : TEA_HP;
}

function gainFrom(basket: Basket, ware: Ware, cup: number): Partial<Basket> {
  if (ware.kind === 'tokens') return { pouch: ware.shapes.reduce(withToken, basket.pouch) };
  if (ware.kind === 'tea') return { hp: Math.min(MAX_HP, basket.hp + cup), hadTea: true };
  if (ware.kind === 'clue') return { clues: basket.clues === 0 ? 1 : MOST_CLUES };
  return { perk: ware.perk };
}

export function deedsOfMarket({ sold, hadTea }: Basket): Deeds {
  return { wares: sold.length, cups: hadTea ? 1 : 0 };
}

export function buy(basket: Basket, ware: Ware, place: number, cup: number): Basket {
  const paid = { purse: basket.purse - ware.price, sold: [...basket.sold, place] };
  return { ...basket, ...paid, ...gainFrom(basket, ware, cup) };
}
