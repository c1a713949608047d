import type { Meta, StoryObj } from '@storybook/react-vite';
import { Verdict } from './Verdict';

export default {
  title: 'Mind reader/Verdict',
  component: Verdict,
  parameters: { stage: 260 },
  args: { lead: 0 },
} satisfies Meta<typeof Verdict>;

type Story = StoryObj<typeof Verdict>;

export const Win: Story = { args: { round: { player: 'rock', opponent: 'scissors' } } };
export const Draw: Story = { args: { round: { player: 'rock', opponent: 'rock' } } };
export const Loss: Story = { args: { round: { player: 'rock', opponent: 'paper' } } };
