import { plural } from '../../../engine/plural';
import { MAX_HP } from '../../../rules/health';
import { SHAPES } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';
import { isFull, limitOf, roomIn, type Pouch } from '../../../rules/pouch';
import { SHAPE_NAMES } from '../../../ui/ShapePicker';
import type { MarketView } from '../game';
import { bestBuy } from '../model/advice';
import { MOST_CLUES, refusalOf, type Refusal } from '../model/trade';
import type { Ware } from '../model/wares';

export const KEEPER_NAME = 'Tea seller';

/** Why a ware is not needed, which takes the place of the price on its tag. */
export function stampOf(refusal: Refusal | undefined, pouch: Pouch): string | undefined {
  if (!refusal || refusal === 'short') return undefined;
  return {
    sold: 'Sold',
    unhurt: 'Full HP',
    knowing: `Have ${MOST_CLUES}`,
    'no-room': isFull(pouch) ? 'No room' : 'Too many',
  }[refusal];
}

/** A tag has room for one short word. */
export function tagOf(ware: Ware): string {
  if (ware.kind !== 'tokens') return { tea: 'Tea', clue: 'Clue', charm: 'Charm' }[ware.kind];
  const [first, second] = ware.shapes;
  return first && !second ? SHAPE_NAMES[first] : 'Tokens';
}

/** What the ware is, and what it does. */
export function pitchOf(ware: Ware, { cup, setup }: Pick<MarketView, 'cup' | 'setup'>): string {
  if (ware.kind === 'charm') return `${ware.name}: ${ware.effect}.`;
  if (ware.kind === 'clue')
    return `A clue to the signs that give the ${setup.rival.look}’s throw away.`;
  if (ware.kind === 'tea') return `Tea: it mends ${cup === MAX_HP ? 'all your' : cup} HP.`;
  const counts = SHAPES.flatMap((shape) => {
    const count = ware.shapes.filter((one) => one === shape).length;
    return count > 0 ? `${count} ${shape}` : [];
  });
  return `${new Intl.ListFormat('en-GB').format(counts)}, to throw in the match.`;
}

/** What the keeper says as the player walks up: what to buy, or else what to do. */
export function adviceIn(market: MarketView): string {
  const { wares, basket, stake, setup } = market;
  const best = wares[bestBuy(market) ?? -1];
  if (best) {
    return {
      tokens: 'Try my tokens. Each is one more throw.',
      tea: 'You are hurt, dear. Try the tea.',
      clue: `Try the clue. It helps you to read the ${setup.rival.look}.`,
      charm: 'Try the charm. It is yours all night.',
    }[best.kind];
  }
  const [cheapest] = wares
    .filter((ware, place) => refusalOf(basket, ware, place) === 'short')
    .toSorted((a, b) => a.price - b.price);
  if (!cheapest) return 'You have all you need, dear. On you go!';
  if (basket.purse < stake) return 'Save your gold, dear, and go on.';
  const lack = formatGold(cheapest.price - basket.purse);
  return `${lack} more gold buys the ${cheapest.kind}. Wager, or go on.`;
}

const THANKS: Record<Ware['kind'], string> = {
  tokens: 'Into the pouch. Throw well, dear.',
  tea: 'There. Mind, it is hot.',
  clue: 'It is in your notebook. You did not hear it from me.',
  charm: 'It suits you. It works from this moment.',
};

export function answerTo(
  ware: Ware,
  refusal: Refusal | undefined,
  { basket: { purse, pouch }, stake }: Pick<MarketView, 'basket' | 'stake'>,
): string {
  if (!refusal) return THANKS[ware.kind];
  const room = roomIn(pouch);
  return {
    sold: 'That was my only one, dear.',
    unhurt: 'Not a scratch on you. Keep your gold, dear.',
    knowing: 'You have two clues, and I know no more. Keep your gold.',
    'no-room':
      room > 0
        ? `Your pouch has room for only ${plural(room, 'more token')}.`
        : `Your pouch is full. It holds ${limitOf(pouch)} tokens.`,
    short: `You are ${formatGold(ware.price - purse)} gold short${purse < stake ? ', dear.' : '. Feeling lucky?'}`,
  }[refusal];
}
