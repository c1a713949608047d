import * as v from 'valibot';
import { count, randomState } from '../../engine/fields';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { formatGold, gold } from '../../rules/money';
import { DEFAULT_PRICE } from './model/table';
import { wagerMachine, type WagerSetup } from './model/wagerMachine';
import { WagerScreen } from './view/WagerScreen';
import { replay } from './wagerReplay';

export const launcher: Launcher = defineLauncher({
  machine: wagerMachine,
  View: WagerScreen,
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
