import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { createClock } from '../../../engine/clock';
import type { DefenceSetup } from '../model/defence';
import { defenceMachine } from '../model/defenceMachine';
import { defenceTuning } from '../model/defenceTuning';
import { DefenceScreen } from './DefenceScreen';

/** A defence held still after so many ticks in which she did nothing. */
function DefenceAt({ ticks, setup }: { ticks: number; setup: DefenceSetup }): ReactNode {
  const actor = useMemo(() => {
    const clock = createClock();
    const defence = createActor(defenceMachine, { clock, input: { setup, seed: 0 } }).start();
    defence.send({ type: 'start' });
    clock.advance(ticks);
    return defence;
  }, [ticks, setup]);
  return <DefenceScreen actor={actor} />;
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
