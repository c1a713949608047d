import type { Meta } from '@storybook/react-vite';
import type { AdventureEvent, AdventureView } from '../../src/adventure';
import type { SeenRun } from '../../src/modes/sneak';
import type { Point } from '../../src/world/model/geometry';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { adventureAt, moment, onPhone, present, type Moment } from './moment';
import { walkTowards } from './moves';

export default { title: 'Screens/Hunt and market', parameters: SCREEN_PARAMETERS } satisfies Meta;

const runOf = ({ errand }: AdventureView): SeenRun => present(errand).run;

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

const nextClearing = ({ hunt }: SeenRun): Point => present(hunt?.suspects[0]);

function besideGambler({ district }: SeenRun): Point {
  const { x, y } = present(district.gambler);
  return { x: x - 1, y };
}

export const Challenge: Moment = { ...moment(adventureAt({})), tags: ['!test'] };

export const Ping: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ district: 1 }),
  (director) => {
    walk(director, nextClearing, ({ tick }) => tick > 150);
    director.send({ type: 'ping' });
  },
);

export const PlatformFound: Moment = {
  ...moment<AdventureView, AdventureEvent>(adventureAt({}), (director) => {
    walk(director, nextClearing, ({ hunt }) => hunt?.revealed === true);
  }),
  tags: ['!test'],
};

export const Market: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ beat: 'market', hp: 3 }),
  ({ send }) => send({ type: 'skip' }),
);

export const MarketGambler: Moment = {
  ...moment<AdventureView, AdventureEvent>(
    adventureAt({ beat: 'market', district: 1 }),
    (director) => {
      walk(director, besideGambler, ({ tick }) => tick > 60);
      director.send({ type: 'talk' });
      present(director.view().errand?.gambler);
    },
  ),
  tags: ['!test'],
};

export const ChallengeOnPhone: Moment = { ...onPhone(Challenge), tags: ['!test'] };
export const PingOnPhone: Moment = { ...onPhone(Ping), tags: ['!test'] };
export const PlatformFoundOnPhone: Moment = { ...onPhone(PlatformFound), tags: ['!test'] };
export const MarketOnPhone: Moment = { ...onPhone(Market), tags: ['!test'] };
export const MarketGamblerOnPhone: Moment = { ...onPhone(MarketGambler), tags: ['!test'] };
