import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { replay } from './duelReplay';
import { duel } from './game';
import type { DuelSetup } from './model/duelMachine';
import { levelsWon } from './model/progress';
import { DuelScreen } from './view/DuelScreen';

export const launcher: Launcher = defineLauncher({
  game: duel,
  Screen: DuelScreen,
  setup: ({ shakeMs, untimed }): DuelSetup => ({ shakeMs, ...(untimed && { untimed }) }),
  score: (progress) => ({ name: 'duel', value: levelsWon(progress) }),
  sceneAfter: ({ won, tally }) => (won ? { name: 'ending', tally } : { name: 'title' }),
  replay,
});
