import type { Meta } from '@storybook/react-vite';
import type { AdventureEvent, AdventureView } from '../../src/adventure';
import { SCREEN_PARAMETERS } from './BothSizes';
import { adventureAt, moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Interludes', parameters: SCREEN_PARAMETERS } satisfies Meta;

export const Reward: Moment = moment(adventureAt({ beat: 'reward', district: 1, hp: 3 }));

export const Fallen: Moment = moment(adventureAt({ beat: 'fallen', district: 2, hp: 0 }));

export const UpAgain: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ beat: 'fallen', district: 2, hp: 0 }),
  ({ send, until }) => {
    send({ type: 'rise' });
    until(({ phase }) => phase === 'errand');
  },
);

export const RewardOnPhone: Moment = { ...onPhone(Reward), tags: ['!test'] };
export const FallenOnPhone: Moment = { ...onPhone(Fallen), tags: ['!test'] };
export const UpAgainOnPhone: Moment = { ...onPhone(UpAgain), tags: ['!test'] };
