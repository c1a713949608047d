import type { Meta } from '@storybook/react-vite';
import type { wagerMachine } from '../../src/modes/wager/model/wagerMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import { moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Wager', parameters: SCREEN_PARAMETERS } satisfies Meta;

export const Offer: Moment = moment({ name: 'wager' });

export const Result: Moment = moment<typeof wagerMachine>({ name: 'wager' }, ({ actor, until }) => {
  actor.send({ type: 'bet', shape: 'paper' });
  until(() => actor.getSnapshot().matches('result'));
});

export const EmptyPurse: Moment = moment<typeof wagerMachine>(
  { name: 'wager' },
  ({ actor, until }) => {
    until(
      () => actor.getSnapshot().matches('refusing'),
      () => actor.send({ type: 'bet', shape: 'rock' }),
    );
  },
);

export const OfferOnPhone: Moment = { ...onPhone(Offer), tags: ['!test'] };
export const ResultOnPhone: Moment = { ...onPhone(Result), tags: ['!test'] };
export const EmptyPurseOnPhone: Moment = { ...onPhone(EmptyPurse), tags: ['!test'] };
