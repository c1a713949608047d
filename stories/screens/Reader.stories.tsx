import type { Meta } from '@storybook/react-vite';
import type { ReaderActor, readerMachine } from '../../src/modes/reader/model/readerMachine';
import { SHAPES } from '../../src/rules/janken';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { Director } from './director';
import { moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Mind reader', parameters: SCREEN_PARAMETERS } satisfies Meta;

/** Goes round the three shapes, which is a habit that he soon reads. */
function cycle({ actor, until }: Director<ReaderActor>, laps: number): void {
  for (const shape of Array.from({ length: laps }, () => SHAPES).flat()) {
    until(() => actor.getSnapshot().matches({ playing: 'shake' }));
    actor.send({ type: 'pick', shape });
  }
  until(() => actor.getSnapshot().matches({ playing: 'outcome' }));
}

export const FirstThrow: Moment = moment({ name: 'reader' });

export const ReadLikeABook: Moment = moment<typeof readerMachine>(
  { name: 'reader' },
  (director) => {
    cycle(director, 6);
  },
);

export const Account: Moment = moment<typeof readerMachine>({ name: 'reader' }, (director) => {
  cycle(director, 12);
  director.actor.send({ type: 'finish' });
});

export const FirstThrowOnPhone: Moment = { ...onPhone(FirstThrow), tags: ['!test'] };
export const ReadLikeABookOnPhone: Moment = { ...onPhone(ReadLikeABook), tags: ['!test'] };
export const AccountOnPhone: Moment = { ...onPhone(Account), tags: ['!test'] };
