import type { Meta, StoryObj } from '@storybook/react-vite';
import { Thought } from './Thought';

export default {
  title: 'Duel/Thought',
  component: Thought,
  parameters: { stage: 260 },
  args: { side: 'opponent', isLocked: false },
} satisfies Meta<typeof Thought>;

type Story = StoryObj<typeof Thought>;

export const Choosing: Story = {};
export const LockedIn: Story = { args: { isLocked: true } };
