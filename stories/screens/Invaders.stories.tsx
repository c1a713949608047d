import type { Meta } from '@storybook/react-vite';
import type { invadersMachine } from '../../src/modes/invaders/model/invadersMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import { moment, onPhone, type Moment } from './moment';
import { fight } from './moves';

export default { title: 'Screens/Invaders', parameters: SCREEN_PARAMETERS } satisfies Meta;

export const Ready: Moment = moment({ name: 'invaders' });

export const MidWave: Moment = moment<typeof invadersMachine>(
  { name: 'invaders' },
  ({ actor, until }) => {
    actor.send({ type: 'start', chord: false });
    until(
      () => actor.getSnapshot().context.stage.tally.kills >= 9,
      () => fight(actor),
    );
  },
);

export const GameOver: Moment = moment<typeof invadersMachine>(
  { name: 'invaders' },
  ({ actor, until }) => {
    actor.send({ type: 'start', chord: false });
    until(
      () => actor.getSnapshot().matches('over'),
      () => fight(actor),
    );
  },
);

export const ReadyOnPhone: Moment = { ...onPhone(Ready), tags: ['!test'] };
export const MidWaveOnPhone: Moment = { ...onPhone(MidWave), tags: ['!test'] };
export const GameOverOnPhone: Moment = { ...onPhone(GameOver), tags: ['!test'] };
