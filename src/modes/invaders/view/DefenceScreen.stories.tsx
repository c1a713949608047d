import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { takeSeat } from '../../../engine/seat';
import { createSession } from '../../../engine/session';
import type { DefenceSetup } from '../model/defence';
import { defence } from '../model/defenceGame';
import { defenceTuning } from '../model/defenceTuning';
import { DefenceScreen } from './DefenceScreen';

/** A defence held still after so many ticks without input. */
function DefenceAt({ ticks, setup }: { ticks: number; setup: DefenceSetup }): ReactNode {
  const seat = useMemo(() => {
    const session = createSession(defence, { setup, seed: 0 });
    session.send(0, { type: 'start' });
    session.advance(ticks);
    return takeSeat(session, 0);
  }, [ticks, setup]);
  return <DefenceScreen {...seat} />;
}

const HARBOUR: DefenceSetup = {
  tuning: defenceTuning({ difficulty: 0 }),
  background: 'harbour',
  health: { hp: 4, dead: false },
  costume: 'courier',
  teaches: true,
  title: 'Defend the harbour',
  briefing: [],
  prize: { headline: 'A clue!' },
};

export default {
  title: 'Invaders/Defence',
  component: DefenceAt,
  parameters: { stage: 480 },
  args: { ticks: 1, setup: HARBOUR },
} satisfies Meta<typeof DefenceAt>;

type Story = StoryObj<typeof DefenceAt>;

export const FirstLesson: Story = {};
export const CrowdedAndWarded: Story = {
  args: {
    setup: {
      ...HARBOUR,
      tuning: defenceTuning({ difficulty: 2, extraInvaders: 16, shields: 2 }),
      background: 'tower',
      costume: 'shadow',
      wards: 1,
      teaches: false,
    },
  },
};
