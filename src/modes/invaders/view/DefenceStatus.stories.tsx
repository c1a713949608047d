import type { Meta, StoryObj } from '@storybook/react-vite';
import { DefenceStatus } from './DefenceStatus';

export default {
  title: 'Invaders/Defence status',
  component: DefenceStatus,
  parameters: { stage: 90 },
  args: { spirits: 48, score: 0, wards: 0, saucer: false },
} satisfies Meta<typeof DefenceStatus>;

type Story = StoryObj<typeof DefenceStatus>;

export const Start: Story = {};
export const WardAndSaucer: Story = { args: { spirits: 31, score: 240, wards: 1, saucer: true } };
