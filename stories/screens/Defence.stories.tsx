import type { Meta } from '@storybook/react-vite';
import type { AdventureEvent, AdventureView } from '../../src/adventure';
import { SCREEN_PARAMETERS } from './BothSizes';
import { adventureAt, moment, onPhone, present, type Moment } from './moment';
import { fight } from './moves';

export default { title: 'Screens/Defence', parameters: SCREEN_PARAMETERS } satisfies Meta;

export const Briefing: Moment = moment(adventureAt({ beat: 'defence', alarms: 2 }));

export const Crowded: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ beat: 'defence', district: 2, alarms: 4, perks: ['paper-charm'] }),
  ({ send, until }) => {
    send({ type: 'start' });
    until(
      ({ defence }) => present(defence).arena.tally.kills >= 4,
      ({ defence }) => fight(present(defence), send),
    );
  },
);

export const Hit: Moment = moment<AdventureView, AdventureEvent>(
  adventureAt({ beat: 'defence', district: 1, alarms: 3 }),
  ({ send, until }) => {
    send({ type: 'start' });
    until(({ defence }) => present(defence).health.hp < 5);
  },
);

export const BriefingOnPhone: Moment = { ...onPhone(Briefing), tags: ['!test'] };
export const CrowdedOnPhone: Moment = { ...onPhone(Crowded), tags: ['!test'] };
export const HitOnPhone: Moment = { ...onPhone(Hit), tags: ['!test'] };
