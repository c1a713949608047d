import type { Meta } from '@storybook/react-vite';
import type { WagerEvent, WagerView } from '../../src/modes/wager';
import { SCREEN_PARAMETERS } from './BothSizes';
import { moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Wager', parameters: SCREEN_PARAMETERS } satisfies Meta;

export const Offer: Moment = moment({ name: 'wager' });

export const Result: Moment = moment<WagerView, WagerEvent>(
  { name: 'wager' },
  ({ send, until }) => {
    send({ type: 'bet', shape: 'paper' });
    until(({ phase }) => phase === 'result');
  },
);

export const EmptyPurse: Moment = moment<WagerView, WagerEvent>(
  { name: 'wager' },
  ({ send, until }) => {
    until(
      ({ phase }) => phase === 'refusing',
      () => send({ type: 'bet', shape: 'rock' }),
    );
  },
);

export const OfferOnPhone: Moment = { ...onPhone(Offer), tags: ['!test'] };
export const ResultOnPhone: Moment = { ...onPhone(Result), tags: ['!test'] };
export const EmptyPurseOnPhone: Moment = { ...onPhone(EmptyPurse), tags: ['!test'] };
