import type { MarketSetup } from '../../src/modes/market';
import { gold } from '../../src/rules/money';

/** With this seed the stall has all five wares: scissors, two rocks with a paper, tea, a clue and a charm. */
export const FULL_STALL = 0;

/** The setup of a harbour market, for a player who comes with `held`. */
export function marketFor(
  held: Partial<MarketSetup['held']> = {},
  changes: Partial<MarketSetup> = {},
): MarketSetup {
  return {
    held: { hp: 3, purse: gold(13), pouch: { rock: 2, paper: 1, scissors: 0 }, clues: 0, ...held },
    hasDeepCup: false,
    charms: [{ perk: 'twin-fireworks', name: 'Twin fireworks', effect: 'Two shots at once' }],
    table: {},
    rival: {
      look: 'fox',
      name: 'Fox',
      pouch: { rock: 3, paper: 2, scissors: 1 },
      wins: 2,
      greeting: 'Slow as the tide.',
    },
    background: 'harbour',
    costume: 'courier',
    ...changes,
  };
}
