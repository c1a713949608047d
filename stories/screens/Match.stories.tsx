import type { Meta } from '@storybook/react-vite';
import type { AdventureActor, adventureMachine } from '../../src/adventure/model/adventureMachine';
import type { MatchActor } from '../../src/modes/duel/model/matchMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import { adventureAt, moment, onPhone, present, type Moment } from './moment';
import { shapeFor } from './moves';

export default { title: 'Screens/Match', parameters: SCREEN_PARAMETERS } satisfies Meta;

function begin(actor: AdventureActor): MatchActor {
  const match = present(actor.getSnapshot().children.match);
  match.send({ type: 'continue' });
  return match;
}

export const Notebook: Moment = moment(adventureAt({ beat: 'match', clues: 1 }));

export const Tell: Moment = moment<typeof adventureMachine>(
  adventureAt({ beat: 'match', district: 1, clues: 2 }),
  ({ actor, until }) => {
    const match = begin(actor);
    until(() => match.getSnapshot().matches({ round: 'telling' }));
  },
);

export const Lost: Moment = moment<typeof adventureMachine>(
  adventureAt({ beat: 'match', district: 2, hp: 3 }),
  ({ actor, until }) => {
    const match = begin(actor);
    until(
      () => match.getSnapshot().matches('lost'),
      () => {
        const { children, context } = match.getSnapshot();
        children.round?.send({
          type: 'pick',
          shape: shapeFor('loss', context.mind.intent.opponent),
        });
      },
    );
  },
);

export const NotebookOnPhone: Moment = { ...onPhone(Notebook), tags: ['!test'] };
export const TellOnPhone: Moment = { ...onPhone(Tell), tags: ['!test'] };
export const LostOnPhone: Moment = { ...onPhone(Lost), tags: ['!test'] };
