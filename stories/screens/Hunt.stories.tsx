import type { Meta } from '@storybook/react-vite';
import type { AdventureEvent, AdventureView } from '../../src/adventure';
import type { SeenRun } from '../../src/modes/sneak';
import { STARTING_POUCH } from '../../src/rules/pouch';
import type { Point } from '../../src/world/model/geometry';
import { adventureAt, during, OUTFIT } from './adventure';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Choices } from './controls';
import type { Director, Start } from './director';
import { present } from './missed';
import { moment, type Moment } from './moment';
import { walkTowards } from './moves';
import { LATER } from './starts';

export default { title: 'Screens/Hunt and market', parameters: SCREEN_PARAMETERS } satisfies Meta;

const runOf = (view: AdventureView): SeenRun => during('errand', view).run;

const hunt = (controls: Choices): Start =>
  adventureAt({ beat: 'hunt' }, { seed: 1, night: 1, ...OUTFIT, ...controls });

function walk(
  { send, until }: Director<AdventureView, AdventureEvent>,
  goal: (run: SeenRun) => Point,
  done: (run: SeenRun) => boolean,
): void {
  send({ type: 'skip' });
  until(
    (view) => done(runOf(view)),
    (view) => walkTowards(runOf(view), goal(runOf(view))).forEach((event) => send(event)),
  );
}

/** The next place that may hide the platform. */
const nextClearing = ({ hunt }: SeenRun): Point =>
  present(hunt?.suspects[0], 'the platform is found first');

export const Challenge: Moment = {
  ...moment(adventureAt({}, { costume: 'courier', charms: [] })),
  tags: ['!test'],
};

export const NewStreet: Moment = moment<AdventureView, AdventureEvent>(
  hunt({ night: 2, ...LATER }),
  ({ send, wait }) => {
    send({ type: 'skip' });
    wait(30);
  },
);

export const Ping: Moment = moment<AdventureView, AdventureEvent>(
  hunt({ costume: 'festival', ...LATER }),
  (director) => {
    walk(director, nextClearing, ({ tick }) => tick > 150);
    director.send({ type: 'ping' });
  },
);

export const Market: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ beat: 'market' }, { seed: 1, ...OUTFIT, hp: 3, gold: 6, clues: 0 }),
);

export const MarketGambler: Moment = {
  ...moment<AdventureView, AdventureEvent>(
    adventureAt(
      { beat: 'market' },
      { costume: 'festival', ...STARTING_POUCH, gold: 6, charms: [] },
    ),
    ({ send, view }) => {
      send({ type: 'gamble' });
      present(view().market?.gambler, 'the gambler will not play');
    },
  ),
  tags: ['!test'],
};
