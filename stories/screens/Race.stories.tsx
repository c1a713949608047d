import type { Meta } from '@storybook/react-vite';
import type { RaceActor, raceMachine } from '../../src/modes/race/model/raceMachine';
import { SCREEN_PARAMETERS } from './BothSizes';
import { moment, onPhone, type Moment } from './moment';

export default { title: 'Screens/Race', parameters: SCREEN_PARAMETERS } satisfies Meta;

function startWithThreeBots(actor: RaceActor): void {
  for (const seat of [2, 3, 3]) actor.send({ type: 'cycle', seat });
  actor.send({ type: 'start', seat: 0 });
}

export const Lobby: Moment = moment({ name: 'race' });

export const Searching: Moment = moment<typeof raceMachine>({ name: 'race' }, ({ actor, wait }) => {
  startWithThreeBots(actor);
  actor.send({ type: 'press', seat: 0, direction: 'right' });
  wait(60);
  actor.send({ type: 'ping', seat: 0 });
});

export const Paths: Moment = moment<typeof raceMachine>({ name: 'race' }, ({ actor, until }) => {
  startWithThreeBots(actor);
  until(() => actor.getSnapshot().matches('review'));
});

export const LobbyOnPhone: Moment = { ...onPhone(Lobby), tags: ['!test'] };
export const SearchingOnPhone: Moment = { ...onPhone(Searching), tags: ['!test'] };
export const PathsOnPhone: Moment = { ...onPhone(Paths), tags: ['!test'] };
