import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { formatGold } from '../../rules/money';
import { ARCADE_TABLE, wager } from './game';
import { WagerScreen } from './view/WagerScreen';
import { replay } from './wagerReplay';

export const launcher: Launcher = defineLauncher({
  game: wager,
  Screen: WagerScreen,
  unhurried: true,
  setup: () => ARCADE_TABLE,
  score: ({ bestPurse }) => ({ name: 'wager', value: bestPurse }),
  sceneAfter: ({ purse }) => ({
    name: 'arcade',
    report: `You left the gambler with ${formatGold(purse)} gold.`,
  }),
  replay,
});
