import * as v from 'valibot';
import type { SnapshotFrom } from 'xstate';
import type { GamblerName } from '../../art/opponents';
import { count, randomState, withDefaults } from '../../engine/fields';
import { defineGame, ONE_SEAT } from '../../engine/game';
import { coins } from '../../rules/fields';
import type { Throws } from '../../rules/janken';
import { formatGold, gold } from '../../rules/money';
import type { Ledger } from './model/ledger';
import { DEFAULT_PRICE } from './model/table';
import { wagerEvents, wagerMachine, type WagerResult } from './model/wagerMachine';

export const ARCADE_TABLE = { purse: gold(25), price: DEFAULT_PRICE };

/** Money is in coins. */
export interface WagerView extends Ledger {
  /** In `refusing` the player cannot pay the stake. In `broke` the gambler cannot pay a win. */
  phase: 'menu' | 'throwing' | 'result' | 'refusing' | 'broke' | 'parted';
  look: GamblerName;
  price: number;
  startingPurse: number;
  purse: number;
  bestPurse: number;
  /** The latest game, once its hands are out. */
  throws: Throws | null;
  isNewPeak: boolean;
}

function viewFor({ value, context }: SnapshotFrom<typeof wagerMachine>): WagerView {
  const { look, price, startingPurse, progress, throws, isNewPeak } = context;
  const { purse, bestPurse, bank, recent } = progress;
  return {
    // The machine never rests in these two states.
    phase: value === 'sizingUp' || value === 'staking' ? 'menu' : value,
    look,
    price,
    startingPurse,
    purse,
    bestPurse,
    bank,
    recent,
    throws: value === 'throwing' ? null : throws,
    isNewPeak,
  };
}

function describe({ change }: WagerResult): string {
  if (change === 0) return 'Rin and the gambler broke even.';
  const amount = `${formatGold(Math.abs(change))} gold`;
  return change > 0 ? `Rin won ${amount} from the gambler.` : `The gambler won ${amount} from Rin.`;
}

export const wager = defineGame({
  seats: ONE_SEAT,
  setup: withDefaults<typeof ARCADE_TABLE>(ARCADE_TABLE, { purse: coins, price: coins }),
  events: wagerEvents,
  // The Arcade's gambler keeps no ledger, so a stored checkpoint cannot bring one.
  progress: v.object({ purse: count, bestPurse: count, random: randomState }),
  machine: wagerMachine,
  viewFor,
  describe,
});
