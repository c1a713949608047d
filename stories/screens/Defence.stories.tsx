import type { Meta } from '@storybook/react-vite';
import type { AdventureActor, adventureMachine } from '../../src/adventure/model/adventureMachine';
import type { DefenceActor } from '../../src/modes/invaders/model/defenceMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import { adventureAt, moment, onPhone, present, type Moment } from './moment';
import { fight } from './moves';

export default { title: 'Screens/Defence', parameters: SCREEN_PARAMETERS } satisfies Meta;

function begin(actor: AdventureActor): DefenceActor {
  const defence = present(actor.getSnapshot().children.defence);
  defence.send({ type: 'start' });
  return defence;
}

export const Briefing: Moment = moment(adventureAt({ beat: 'defence', alarms: 2 }));

export const Crowded: Moment = moment<typeof adventureMachine>(
  adventureAt({ beat: 'defence', district: 2, alarms: 4, perks: ['paper-charm'] }),
  ({ actor, until }) => {
    const defence = begin(actor);
    until(
      () => defence.getSnapshot().context.stage.tally.kills >= 4,
      () => fight(defence),
    );
  },
);

export const Hit: Moment = moment<typeof adventureMachine>(
  adventureAt({ beat: 'defence', district: 1, alarms: 3 }),
  ({ actor, until }) => {
    const defence = begin(actor);
    until(() => defence.getSnapshot().context.health.hp < 5);
  },
);

export const BriefingOnPhone: Moment = { ...onPhone(Briefing), tags: ['!test'] };
export const CrowdedOnPhone: Moment = { ...onPhone(Crowded), tags: ['!test'] };
export const HitOnPhone: Moment = { ...onPhone(Hit), tags: ['!test'] };
