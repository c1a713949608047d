import type { ReplayRules } from '../../launcher/replayRules';
import { COINS_PER_GOLD, formatGold } from '../../rules/money';
import type { WagerEvent, wagerMachine } from './model/wagerMachine';

export const replay: ReplayRules<typeof wagerMachine, WagerEvent> = {
  outcome: ({ context }) => `${formatGold(context.progress.bestPurse)} gold at best`,
  standing: ({ context, value }) => ({
    score: context.progress.bestPurse / COINS_PER_GOLD,
    isFinal: value === 'refusing' || value === 'parted',
  }),
};
