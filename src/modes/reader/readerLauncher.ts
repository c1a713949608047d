import * as v from 'valibot';
import { randomState } from '../../engine/fields';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { HISTORY_PATTERN, standingOf } from './model/history';
import { readerMachine } from './model/readerMachine';
import { replay } from './readerReplay';
import { ReaderView } from './view/ReaderView';

export const launcher: Launcher = defineLauncher({
  machine: readerMachine,
  View: ReaderView,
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
