import type { Meta } from '@storybook/react-vite';
import { CHARM_IDS } from '../../src/adventure/model/charms/ids';
import { NUMBERED_NIGHTS } from '../../src/adventure/nightNames';
import { gold } from '../../src/rules/money';
import { adventureAt, journeyOf } from './adventure';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Script } from './director';
import { DARK, DAWN, ending, FIGURES } from './endings';
import { moment, type Moment } from './moment';
import { withProgress } from './starts';

export default {
  // Links and tests name these stories by this id.
  id: 'screens-title-and-ending',
  title: 'Screens/Menus and endings',
  parameters: SCREEN_PARAMETERS,
} satisfies Meta;

export const Title: Moment = moment({ name: 'title' });

export const TitleWithARun: Moment = moment({
  controls: { night: 1 },
  open(choices, { adventure }) {
    adventure.update((saved) => ({ ...saved, run: journeyOf(choices, { district: 1, step: 5 }) }));
    return { name: 'title' };
  },
});

export const Arcade: Moment = moment({ name: 'arcade' });

const SCORES = {
  duel: 3,
  pouch: 410,
  reader: 7,
  wager: gold(40),
  'sneak/harbour': 1700,
  'assisted/sneak/harbour': 2100,
  race: 2,
  invaders: 1820,
};

export const ArcadeWithResults: Moment = moment({
  controls: {},
  open(_, { best }) {
    best.update(() => ({ scores: SCORES }));
    return { name: 'arcade' };
  },
});

export const Nights: Moment = moment(
  withProgress({ name: 'nights' }, { nightsWon: 2 }, ({ nightsWon }) => ({
    dawns: Object.fromEntries(
      NUMBERED_NIGHTS.slice(0, nightsWon).map((night) => [night, 14_000 - 2400 * night]),
    ),
  })),
);

export const Charms: Moment = moment(
  withProgress({ name: 'charms' }, { charmsFound: 9 }, ({ charmsFound }) => ({
    found: CHARM_IDS.slice(0, charmsFound),
  })),
);

export const Options: Moment = moment({ name: 'options' });
export const TimeSetting: Moment = moment({ name: 'time' });
export const Saves: Moment = moment({ name: 'saves' });
export const Credits: Moment = moment({ name: 'credits' });

const pause: Script<unknown, unknown> = ({ app }) => app.actor.send({ type: 'pause' });

export const Paused: Moment = moment({ name: 'duel' }, pause);

export const PausedRun: Moment = moment(
  adventureAt({ beat: 'market' }, { night: 3, charms: ['abacus', 'merchant-seal'] }),
  pause,
);

export const DuelEnding: Moment = moment({ name: 'ending', tally: FIGURES });

export const Dawn: Moment = moment(ending(DAWN, { seed: 1, night: 1, gold: 14 }));

export const LostNight: Moment = moment(ending(DARK, { seed: 1, costume: 'festival', gold: 14 }));
