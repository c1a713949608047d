import type { Meta } from '@storybook/react-vite';
import type { AdventureActor, adventureMachine } from '../../src/adventure/model/adventureMachine';
import type { Run } from '../../src/modes/sneak/model/run';
import type { SneakActor } from '../../src/modes/sneak/model/sneakMachine';
import type { Point } from '../../src/world/model/geometry';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { adventureAt, moment, onPhone, present, type Moment } from './moment';
import { walkTowards } from './moves';

export default { title: 'Screens/Hunt and market', parameters: SCREEN_PARAMETERS } satisfies Meta;

const runOf = (sneak: SneakActor): Run => sneak.getSnapshot().context.run;

function walk(
  { actor, until }: Director<AdventureActor>,
  goal: (run: Run) => Point,
  done: (run: Run) => boolean,
): SneakActor {
  const sneak = present(actor.getSnapshot().children.sneak);
  sneak.send({ type: 'skip' });
  until(
    () => done(runOf(sneak)),
    () => walkTowards(sneak, goal(runOf(sneak))),
  );
  return sneak;
}

const platform = ({ district }: Run): Point => district.exit;

function besideGambler({ district }: Run): Point {
  const { x, y } = present(district.gambler ?? undefined);
  return { x: x - 1, y };
}

export const Challenge: Moment = { ...moment(adventureAt({})), tags: ['!test'] };

export const Ping: Moment = moment<typeof adventureMachine>(
  adventureAt({ district: 1 }),
  (director) => {
    walk(director, platform, ({ tick }) => tick > 150).send({ type: 'ping' });
  },
);

export const PlatformFound: Moment = {
  ...moment<typeof adventureMachine>(adventureAt({}), (director) => {
    walk(director, platform, ({ hunt }) => hunt?.revealed === true);
  }),
  tags: ['!test'],
};

export const Market: Moment = moment<typeof adventureMachine>(
  adventureAt({ beat: 'market', hp: 3 }),
  ({ actor }) => {
    present(actor.getSnapshot().children.sneak).send({ type: 'skip' });
  },
);

export const MarketGambler: Moment = {
  ...moment<typeof adventureMachine>(adventureAt({ beat: 'market', district: 1 }), (director) => {
    const sneak = walk(director, besideGambler, ({ tick }) => tick > 60);
    sneak.send({ type: 'talk' });
    present(sneak.getSnapshot().children.gambler);
  }),
  tags: ['!test'],
};

export const ChallengeOnPhone: Moment = { ...onPhone(Challenge), tags: ['!test'] };
export const PingOnPhone: Moment = { ...onPhone(Ping), tags: ['!test'] };
export const PlatformFoundOnPhone: Moment = { ...onPhone(PlatformFound), tags: ['!test'] };
export const MarketOnPhone: Moment = { ...onPhone(Market), tags: ['!test'] };
export const MarketGamblerOnPhone: Moment = { ...onPhone(MarketGambler), tags: ['!test'] };
