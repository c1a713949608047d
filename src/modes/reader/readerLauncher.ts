import * as v from 'valibot';
import { randomState } from '../../engine/fields';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { HISTORY_PATTERN, standingOf } from './model/history';
import { readerMachine } from './model/readerMachine';
import { replay } from './readerReplay';
import { ReaderScreen } from './view/ReaderScreen';

export const launcher: Launcher = defineLauncher({
  machine: readerMachine,
  View: ReaderScreen,
  unhurried: true,
  setup: () => null,
  progress: v.object({
    history: v.pipe(v.string(), v.regex(HISTORY_PATTERN)),
    random: randomState,
    finished: v.boolean(),
  }),
  score: ({ history }) => ({ name: 'reader', value: standingOf(history).bestLead }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
