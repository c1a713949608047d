import type { Meta } from '@storybook/react-vite';
import type { SneakEvent, SneakView } from '../../src/modes/sneak';
import { coverIn } from '../../src/modes/sneak/model/run';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { moment, onPhone, type Moment } from './moment';
import { walkTowards } from './moves';

export default { title: 'Screens/Sneak', parameters: SCREEN_PARAMETERS } satisfies Meta;

function dash(
  { send, until }: Director<SneakView, SneakEvent>,
  district: number,
  done: (view: SneakView) => boolean,
): void {
  send({ type: 'start', district });
  until(({ phase }) => phase === 'sneaking');
  until(done, ({ run }) => walkTowards(run, run.district.exit).forEach((event) => send(event)));
}

export const Districts: Moment = { ...moment({ name: 'sneak' }), tags: ['!test'] };

export const InCover: Moment = {
  ...moment<SneakView, SneakEvent>({ name: 'sneak' }, (director) => {
    dash(director, 1, ({ run }) => coverIn(run) > 0);
  }),
  tags: ['!test'],
};

export const Alarm: Moment = moment<SneakView, SneakEvent>({ name: 'sneak' }, (director) => {
  dash(director, 0, ({ run }) => run.alarms > 0);
});

export const Results: Moment = moment<SneakView, SneakEvent>({ name: 'sneak' }, (director) => {
  dash(director, 0, ({ phase }) => phase === 'over');
});

export const DistrictsOnPhone: Moment = { ...onPhone(Districts), tags: ['!test'] };
export const InCoverOnPhone: Moment = { ...onPhone(InCover), tags: ['!test'] };
export const AlarmOnPhone: Moment = { ...onPhone(Alarm), tags: ['!test'] };
export const ResultsOnPhone: Moment = { ...onPhone(Results), tags: ['!test'] };
