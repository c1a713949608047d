import { seedRandom } from '../../engine/random';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { race } from './game';
import { newMatch, strongestBeaten } from './model/match';
import { ARCADE_SETUP } from './model/schemas';
import { NEWCOMER_SEATS } from './model/seats';
import { PARTY } from './model/tuning';
import { replay } from './raceReplay';
import { RaceScreen } from './view/RaceScreen';

export const launcher: Launcher = defineLauncher({
  game: race,
  Screen: RaceScreen,
  setup: () => ARCADE_SETUP,
  gentleStart: (best, seed) =>
    best.race ? undefined : { ...newMatch(NEWCOMER_SEATS), random: seedRandom(seed) },
  score: (match) => ({ name: 'race', value: strongestBeaten(match, PARTY) }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
