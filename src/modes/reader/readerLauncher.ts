import * as v from 'valibot';
import { HISTORY_PATTERN, standingOf } from '../../modes/reader/model/history';
import { readerMachine } from '../../modes/reader/model/readerMachine';
import { ReaderView } from '../../modes/reader/view/ReaderView';
import { randomState } from '../../saves/fields';
import { defineLauncher, type Launcher } from '../launcher';
import { replay } from '../replay/rules/reader';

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
