import { pickOne } from '../../../engine/chance';
import { draw, seedRandom, type Random } from '../../../engine/random';
import { randomShape, SHAPES, type Shape } from '../../../rules/janken';
import { gold } from '../../../rules/money';
import type { CharmId } from '../../../art/props/charms';

/** In gold. The player comes with about 12, and a stall costs about three times that. */
const PRICES = { tokens: { 1: 3, 2: 5, 3: 7 }, tea: 8, clue: 7, charm: 14 } as const;

export interface Charm {
  perk: CharmId;
  name: string;
  effect: string;
}

/** A price is in coins. */
export type Ware = { price: number } & (
  | { kind: 'tokens'; shapes: readonly Shape[] }
  | { kind: 'tea' }
  | { kind: 'clue' }
  | ({ kind: 'charm' } & Charm)
);

/** What stands beside the tokens and the tea. */
const RARITIES = [['clue', 'charm'], ['clue', 'charm'], ['clue'], ['charm']] as const;

function tokens(size: keyof typeof PRICES.tokens, random: Random): Ware {
  const shapes = Array.from({ length: size }, () => randomShape(random));
  return {
    kind: 'tokens',
    shapes: shapes.toSorted((a, b) => SHAPES.indexOf(a) - SHAPES.indexOf(b)),
    price: gold(PRICES.tokens[size]),
  };
}

/** One token, a bundle of them, tea, and a clue or one of `charms` or both. */
export function drawWares(seed: number, charms: readonly Charm[]): Ware[] {
  const clue: Ware = { kind: 'clue', price: gold(PRICES.clue) };
  return draw(seedRandom(seed), (random): Ware[] => {
    const staples = [tokens(1, random), tokens(pickOne([2, 3], random), random)];
    const charm = charms[Math.floor(random() * charms.length)];
    const rarities = charm
      ? pickOne(RARITIES, random).map((kind): Ware =>
          kind === 'clue' ? clue : { kind, ...charm, price: gold(PRICES.charm) },
        )
      : [clue];
    return [...staples, { kind: 'tea', price: gold(PRICES.tea) }, ...rarities];
  })[0];
}
