import type { Meta, StoryObj } from '@storybook/react-vite';
import { DefenceStatus } from './DefenceStatus';

export default {
  title: 'Invaders/Defence status',
  component: DefenceStatus,
  parameters: { stage: 90 },
  args: { formation: 1, formations: 3, life: undefined, longestChain: 0, wards: 0 },
} satisfies Meta<typeof DefenceStatus>;

type Story = StoryObj<typeof DefenceStatus>;

export const Start: Story = {};
export const Warded: Story = { args: { formation: 2, longestChain: 12, wards: 1 } };
