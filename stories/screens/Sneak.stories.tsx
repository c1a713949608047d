import type { Meta } from '@storybook/react-vite';
import { coverIn, type Run } from '../../src/modes/sneak/model/run';
import type { SneakActor, sneakMachine } from '../../src/modes/sneak/model/sneakMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { moment, onPhone, type Moment } from './moment';
import { walkTowards } from './moves';

export default { title: 'Screens/Sneak', parameters: SCREEN_PARAMETERS } satisfies Meta;

function dash(
  { actor, until }: Director<SneakActor>,
  district: number,
  done: (run: Run) => boolean,
): void {
  const run = (): Run => actor.getSnapshot().context.run;
  actor.send({ type: 'start', district });
  until(() => actor.getSnapshot().matches({ district: 'sneaking' }));
  until(
    () => done(run()),
    () => walkTowards(actor, run().district.exit),
  );
}

export const Districts: Moment = { ...moment({ name: 'sneak' }), tags: ['!test'] };

export const InCover: Moment = {
  ...moment<typeof sneakMachine>({ name: 'sneak' }, (director) => {
    dash(director, 1, (run) => coverIn(run) > 0);
  }),
  tags: ['!test'],
};

export const Alarm: Moment = moment<typeof sneakMachine>({ name: 'sneak' }, (director) => {
  dash(director, 0, ({ alarms }) => alarms > 0);
});

export const Results: Moment = moment<typeof sneakMachine>({ name: 'sneak' }, (director) => {
  dash(director, 0, () => director.actor.getSnapshot().matches({ district: 'over' }));
});

export const DistrictsOnPhone: Moment = { ...onPhone(Districts), tags: ['!test'] };
export const InCoverOnPhone: Moment = { ...onPhone(InCover), tags: ['!test'] };
export const AlarmOnPhone: Moment = { ...onPhone(Alarm), tags: ['!test'] };
export const ResultsOnPhone: Moment = { ...onPhone(Results), tags: ['!test'] };
