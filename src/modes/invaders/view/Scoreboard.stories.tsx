import type { Meta, StoryObj } from '@storybook/react-vite';
import { Scoreboard } from './Scoreboard';

export default {
  title: 'Invaders/Scoreboard',
  component: Scoreboard,
  parameters: { stage: 60 },
  args: { score: 1240, best: 4310, wave: 2, lives: 3 },
} satisfies Meta<typeof Scoreboard>;

type Story = StoryObj<typeof Scoreboard>;

export const Playing: Story = {};
export const FirstGame: Story = { args: { score: 0, best: undefined, wave: 1 } };
export const LastCannon: Story = { args: { lives: 1 } };
