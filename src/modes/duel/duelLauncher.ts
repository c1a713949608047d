import * as v from 'valibot';
import { count, randomState } from '../../engine/fields';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { replay } from './duelReplay';
import { LEVELS } from './levels';
import { duelMachine, type DuelSetup } from './model/duelMachine';
import { levelsWon, WINS_PER_LEVEL } from './model/progress';
import { DuelScreen } from './view/DuelScreen';

const wins = v.pipe(count, v.maxValue(WINS_PER_LEVEL));

export const launcher: Launcher = defineLauncher({
  machine: duelMachine,
  View: DuelScreen,
  setup: ({ shakeMs, untimed }): DuelSetup => ({
    levels: LEVELS,
    shakeMs,
    ...(untimed && { untimed }),
  }),
  progress: v.object({
    level: v.pipe(count, v.maxValue(LEVELS.length - 1)),
    wins,
    losses: wins,
    tally: v.object({ win: count, draw: count, loss: count }),
    random: randomState,
    cleared: v.boolean(),
  }),
  score: (progress) => ({ name: 'duel', value: levelsWon(progress) }),
  sceneAfter: ({ won, tally }) => (won ? { name: 'ending', tally } : { name: 'title' }),
  replay,
});
