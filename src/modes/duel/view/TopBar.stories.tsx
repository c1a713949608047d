import type { Meta, StoryObj } from '@storybook/react-vite';
import { motionValue } from 'framer-motion';
import { TopBar } from './TopBar';

export default {
  title: 'Duel/Top bar',
  component: TopBar,
  parameters: { stage: 90 },
  args: { level: 1, wins: 0, losses: 0, shakeMs: 3000, timeUsed: motionValue(0) },
} satisfies Meta<typeof TopBar>;

type Story = StoryObj<typeof TopBar>;

export const FirstRound: Story = {};
export const Decider: Story = {
  args: { level: 3, wins: 1, losses: 1, timeUsed: motionValue(0.7) },
};
