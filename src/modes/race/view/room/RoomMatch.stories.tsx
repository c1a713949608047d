import type { Meta, StoryObj } from '@storybook/react-vite';
import { WHOLE_SCREEN } from '../../../../../stories/screens/wholeScreen';
import { createSession } from '../../../../engine/session';
import { createStore } from '../../../../engine/store';
import { race, raceRoom } from '../../index';
import { HOST_TICKS } from '../../model/tuning';
import { RoomMatch } from './RoomMatch';

export default {
  ...WHOLE_SCREEN,
  title: 'Race/Room match',
} satisfies Meta;

type Story = StoryObj;

/** Aki hosts Ben and Cho, who has left her seat to a bot. This is one frame, `ticks` in. */
function frameAt(ticks: number, seat: number | null): Story {
  return {
    render() {
      const input = raceRoom.open(['Aki', 'Ben', 'Cho'], { range: 'near', bots: [] }, () => 8);
      const session = createSession(race, input);
      session.send(0, { type: 'start', secret: 1 });
      session.send(2, { type: 'abandon' });
      session.send(1, { type: 'press', direction: 'right' });
      session.advance(120);
      session.send(1, { type: 'release', direction: 'right' });
      session.send(1, { type: 'ping' });
      session.advance(ticks);
      const view = raceRoom.viewFor(session.snapshot, seat);
      const frame = createStore({ tick: session.tick, ack: 0, view });
      const log = createStore(raceRoom.messages?.(session.snapshot) ?? []);
      const remote = { seat, frame, send: () => 0, roundTripTicks: () => 0 };
      return <RoomMatch remote={remote} isHost={false} hostName="Aki" chat={{ log, say() {} }} />;
    },
  };
}

export const Racing: Story = frameAt(30, 1);
export const Watching: Story = frameAt(30, null);
export const HostAway: Story = frameAt(3 * HOST_TICKS, 1);
