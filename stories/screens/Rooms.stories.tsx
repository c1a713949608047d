import type { Meta } from '@storybook/react-vite';
import { spyOn } from 'storybook/test';
import { TICKS_PER_SECOND } from '../../src/engine/ticks';
import { network } from '../../src/online/client/network';
import { SCREEN_PARAMETERS } from './BothSizes';
import { Missed } from './missed';
import { moment, type Moment } from './moment';
import { CODE, inRoom, type Gathering } from './room';

export default { title: 'Screens/Rooms', parameters: SCREEN_PARAMETERS } satisfies Meta;

const [HOST, GUEST] = [0, 1];

function chat({ room }: Gathering): void {
  room.receive('Kai', { type: 'say', text: 'One more?' });
  room.receive('Rin', { type: 'say', text: 'Ready when you are.' });
  room.receive('Kai', { type: 'ready', isReady: true });
}

function start({ room, names, view }: Gathering): void {
  for (const name of names) room.receive(name, { type: 'ready', isReady: true });
  room.receive('Rin', { type: 'start' });
  if (view()?.phase !== 'playing') throw new Missed('there are too few players to start');
  room.advance(4 * TICKS_PER_SECOND);
}

/** Storybook has no room server, so this story and the next fake its answer. */
export const HostOrJoin: Moment = moment({
  controls: {},
  open() {
    spyOn(network, 'probe').mockResolvedValue(undefined);
    return { name: 'online' };
  },
});

export const TurnedAway: Moment = moment({
  controls: { trouble: 'full' },
  open({ trouble = 'full' }) {
    spyOn(network, 'dial').mockResolvedValue(trouble);
    return { name: 'room', code: CODE };
  },
});

export const Lobby: Moment = inRoom(HOST, { room: 'race', people: 5 }, (gathering) => {
  chat(gathering);
  gathering.room.drop('Old Mill');
});

export const LobbyAsGuest: Moment = inRoom(GUEST, { room: 'duel', people: 2 }, chat);

export const InAMatch: Moment = inRoom(HOST, { room: 'race', people: 3 }, (gathering) => {
  start(gathering);
  gathering.room.receive('Kai', { type: 'say', text: 'Good luck!' });
});

export const RivalCutOff: Moment = inRoom(HOST, { room: 'duel' }, (gathering) => {
  start(gathering);
  gathering.room.drop('Kai');
});

export const AfterAMatch: Moment = inRoom(HOST, { people: 3 }, (gathering) => {
  const { room } = gathering;
  start(gathering);
  room.leave('Kai');
  room.advance(TICKS_PER_SECOND);
});
