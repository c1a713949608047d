import * as v from 'valibot';
import { strongestBeaten } from '../../modes/race/model/match';
import { raceMachine, type RaceSetup } from '../../modes/race/model/raceMachine';
import { DEFAULT_SEATS } from '../../modes/race/model/seats';
import { PARTY, RANGE_NAMES } from '../../modes/race/model/tuning';
import { RaceView } from '../../modes/race/view/RaceView';
import { count, randomState } from '../../saves/fields';
import { STRENGTHS } from '../../world/model/seeker';
import { defineLauncher, type Launcher } from '../launcher';
import { replay } from '../replay/rules/race';

const seat = v.object({
  name: v.string(),
  by: v.picklist(['nobody', 'person', ...STRENGTHS]),
  device: v.nullable(v.string()),
});

export const launcher: Launcher = defineLauncher({
  machine: raceMachine,
  View: RaceView,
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
