import * as v from 'valibot';
import type { WagerProgress } from '../../../modes/wager/model/table';
import type { wagerMachine, WagerSetup } from '../../../modes/wager/model/wagerMachine';
import { formatGold } from '../../../rules/money';
import { BET_EVENTS, coins } from './fields';
import { defineReplay, type ReplaySupport } from './rules';

export const replay: ReplaySupport = defineReplay<
  typeof wagerMachine,
  WagerSetup,
  WagerProgress,
  WagerSetup
>({
  version: 1,
  setup: v.object({ purse: coins, price: coins }),
  pack: (setup) => setup,
  unpack: (setup) => setup,
  events: BET_EVENTS,
  outcome: ({ context }) => `${formatGold(context.progress.bestPurse)} gold at best`,
});
