import * as v from 'valibot';
import { wagerMachine, type WagerSetup } from '../../modes/wager/model/wagerMachine';
import { WagerView } from '../../modes/wager/view/WagerView';
import { formatGold, gold } from '../../rules/money';
import { count, randomState } from '../../saves/fields';
import { defineLauncher, type Launcher } from '../launcher';

export const launcher: Launcher = defineLauncher({
  machine: wagerMachine,
  View: WagerView,
  unhurried: true,
  setup: (): WagerSetup => ({ purse: gold(25) }),
  progress: v.object({ purse: count, bestPurse: count, random: randomState }),
  score: ({ bestPurse }) => ({ name: 'wager', value: bestPurse }),
  sceneAfter: ({ purse }) => ({
    name: 'arcade',
    report: `You left the gambler with ${formatGold(purse)} gold.`,
  }),
});
