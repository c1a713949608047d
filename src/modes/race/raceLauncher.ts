import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { race } from './game';
import { strongestBeaten } from './model/match';
import { ARCADE_SETUP } from './model/schemas';
import { PARTY } from './model/tuning';
import { replay } from './raceReplay';
import { RaceScreen } from './view/RaceScreen';

export const launcher: Launcher = defineLauncher({
  game: race,
  Screen: RaceScreen,
  setup: () => ARCADE_SETUP,
  score: (match) => ({ name: 'race', value: strongestBeaten(match, PARTY) }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
