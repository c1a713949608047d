import * as v from 'valibot';
import { BET_EVENTS, coins } from '../../launcher/replayFields';
import { defineReplay, type ReplayRules } from '../../launcher/replayRules';
import { formatGold } from '../../rules/money';
import type { WagerProgress } from './model/table';
import type { wagerMachine, WagerSetup } from './model/wagerMachine';

export const replay: ReplayRules = defineReplay<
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
