import * as v from 'valibot';
import { DEFAULT_PRICE } from '../../modes/wager/model/table';
import { wagerMachine, type WagerSetup } from '../../modes/wager/model/wagerMachine';
import { WagerView } from '../../modes/wager/view/WagerView';
import { formatGold, gold } from '../../rules/money';
import { count, randomState } from '../../saves/fields';
import { defineLauncher, type Launcher } from '../launcher';
import { replay } from '../replay/rules/wager';

export const launcher: Launcher = defineLauncher({
  machine: wagerMachine,
  View: WagerView,
  unhurried: true,
  setup: (): WagerSetup => ({ purse: gold(25), price: DEFAULT_PRICE }),
  progress: v.object({ purse: count, bestPurse: count, random: randomState }),
  score: ({ bestPurse }) => ({ name: 'wager', value: bestPurse }),
  sceneAfter: ({ purse }) => ({
    name: 'arcade',
    report: `You left the gambler with ${formatGold(purse)} gold.`,
  }),
  replay,
});
