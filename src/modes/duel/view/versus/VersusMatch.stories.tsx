import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { WHOLE_SCREEN } from '../../../../../stories/screens/wholeScreen';
import { addMessage } from '../../../../engine/messages';
import { createSession } from '../../../../engine/session';
import { createStore } from '../../../../engine/store';
import type { VersusEvent } from '../..';
import { versus, versusViewFor } from '../../model/versus/versusGame';
import { VersusMatch } from './VersusMatch';

interface DuelAtProps {
  seat: 0 | 1 | 'watcher';
  hasPouches: boolean;
  /** What the seats send as the first shake begins, and the ticks that then pass. */
  moves: [seat: number, event: VersusEvent][];
  ticks: number;
}

const CHAT = { log: createStore(addMessage([], 'chat', 'Bo: Good luck!')), say() {} };

function DuelAt(props: DuelAtProps): ReactNode {
  const remote = useMemo(() => {
    const { moves, ticks, hasPouches } = props;
    const seat = props.seat === 'watcher' ? null : props.seat;
    const setup = { hasPouches, names: ['Ana', 'Bo'] };
    const session = createSession(versus, { setup, seed: 7 });
    session.advance(180);
    for (const move of moves) session.send(...move);
    session.advance(ticks);
    const frame = createStore({ tick: 0, ack: 0, view: versusViewFor(session.snapshot, seat) });
    return { seat, frame, send: () => 0, roundTripTicks: () => 0 };
  }, [props]);
  return <VersusMatch remote={remote} isHost={false} chat={CHAT} />;
}

export default {
  ...WHOLE_SCREEN,
  title: 'Duel/Two people',
  component: DuelAt,
  argTypes: {
    ...WHOLE_SCREEN.argTypes,
    seat: { name: 'Seen by', options: [0, 1, 'watcher'], control: 'inline-radio' },
    hasPouches: { name: 'Pouches' },
    moves: { table: { disable: true } },
    ticks: { name: 'Ticks later', control: { type: 'range', min: 0, max: 600 } },
  },
  args: { ...WHOLE_SCREEN.args, seat: 0, hasPouches: false, moves: [], ticks: 60 },
} satisfies Meta<typeof DuelAt>;

type Story = StoryObj<typeof DuelAt>;

const ANA_THROWS: DuelAtProps['moves'] = [[0, { type: 'throw', shake: 1, shape: 'paper' }]];

export const LockedIn: Story = { args: { moves: ANA_THROWS } };
export const SecondSeat: Story = { args: { seat: 1, hasPouches: true, moves: ANA_THROWS } };
export const WatchingAnOutcome: Story = {
  args: { seat: 'watcher', hasPouches: true, moves: ANA_THROWS, ticks: 260 },
};
export const MatchWon: Story = { args: { moves: [[1, { type: 'abandon' }]] } };
export const Waiting: Story = { args: { moves: [[1, { type: 'gone' }]] } };
