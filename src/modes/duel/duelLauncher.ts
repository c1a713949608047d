import * as v from 'valibot';
import { LEVELS } from '../../modes/duel/levels';
import { duelMachine, type DuelSetup } from '../../modes/duel/model/duelMachine';
import { levelsWon, WINS_PER_LEVEL } from '../../modes/duel/model/progress';
import { DuelView } from '../../modes/duel/view/DuelView';
import { count, randomState } from '../../saves/fields';
import { defineLauncher, type Launcher } from '../launcher';
import { replay } from '../replay/rules/duel';

const wins = v.pipe(count, v.maxValue(WINS_PER_LEVEL));

export const launcher: Launcher = defineLauncher({
  machine: duelMachine,
  View: DuelView,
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
