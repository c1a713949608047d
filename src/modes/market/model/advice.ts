import { sizeOf } from '../../../rules/pouch';
import type { Basket } from './basket';
import type { MarketSetup } from './setup';
import { refusalOf } from './trade';
import type { Ware } from './wares';

interface Stock {
  wares: readonly Ware[];
  basket: Basket;
  setup: Pick<MarketSetup, 'rival'>;
}

const LOW_HP = 2;

/** The places of the wares that the player can buy now. */
export function forSale({ wares, basket }: Omit<Stock, 'setup'>): number[] {
  return wares.flatMap((ware, place) => (refusalOf(basket, ware, place) ? [] : place));
}

/** Higher is more pressing. A pouch that would run out before the rival's loses matches. */
function needOf(ware: Ware, { basket, setup }: Stock): number {
  const isPouchThin = sizeOf(basket.pouch) <= sizeOf(setup.rival.pouch);
  if (ware.kind === 'tokens') return (isPouchThin ? 40 : 0) + ware.shapes.length;
  if (ware.kind === 'tea') return basket.hp <= LOW_HP ? 50 : 10;
  return ware.kind === 'charm' ? 30 : 20;
}

/** The place of the ware that the keeper recommends, if the player can buy any. */
export function bestBuy(stock: Stock): number | undefined {
  const places = forSale(stock);
  const offers = stock.wares
    .map((ware, place) => ({ place, need: needOf(ware, stock) }))
    .filter(({ place }) => places.includes(place));
  return offers.toSorted((a, b) => b.need - a.need)[0]?.place;
}
