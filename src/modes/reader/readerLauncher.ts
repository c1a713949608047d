import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { DEFAULT_WEIGHTS } from '../../rules/mind-reader';
import { reader } from './game';
import { standingOf } from './model/history';
import type { ReaderSetup } from './model/readerMachine';
import { replay } from './readerReplay';
import { ReaderScreen } from './view/ReaderScreen';

export const launcher: Launcher = defineLauncher({
  game: reader,
  Screen: ReaderScreen,
  unhurried: true,
  setup: (): ReaderSetup => ({ weights: DEFAULT_WEIGHTS }),
  score: ({ history }) => ({ name: 'reader', value: standingOf(history).bestLead }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
