import * as v from 'valibot';
import { count, randomState } from '../../engine/fields';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { STRENGTHS } from '../../world/model/seeker';
import { strongestBeaten } from './model/match';
import { raceMachine, type RaceSetup } from './model/raceMachine';
import { DEFAULT_SEATS } from './model/seats';
import { PARTY, RANGE_NAMES } from './model/tuning';
import { replay } from './raceReplay';
import { RaceScreen } from './view/RaceScreen';

const seat = v.object({
  name: v.string(),
  by: v.picklist(['nobody', 'person', ...STRENGTHS]),
  device: v.nullable(v.string()),
});

export const launcher: Launcher = defineLauncher({
  machine: raceMachine,
  View: RaceScreen,
  setup: (): RaceSetup => ({ tuning: PARTY }),
  progress: v.object({
    seats: v.pipe(
      v.array(seat),
      v.length(DEFAULT_SEATS.length),
      v.check(([first]) => first?.by === 'person'),
    ),
    range: v.picklist(RANGE_NAMES),
    wins: v.pipe(v.array(count), v.length(DEFAULT_SEATS.length)),
    rounds: count,
    random: randomState,
  }),
  score: (match) => ({ name: 'race', value: strongestBeaten(match, PARTY) }),
  sceneAfter: () => ({ name: 'arcade' }),
  replay,
});
