import type { Meta, StoryObj } from '@storybook/react-vite';
import { RecentThrows } from './RecentThrows';

export default {
  title: 'Wager/Recent throws',
  component: RecentThrows,
  parameters: { stage: 240 },
  args: { gambler: 'Old Mill', games: [] },
} satisfies Meta<typeof RecentThrows>;

type Story = StoryObj<typeof RecentThrows>;

export const Empty: Story = {};
export const GoingRound: Story = {
  args: {
    games: [
      { player: 'rock', opponent: 'rock' },
      { player: 'rock', opponent: 'paper' },
      { player: 'rock', opponent: 'scissors' },
      { player: 'paper', opponent: 'rock' },
    ],
  },
};
