import type { Meta, StoryObj } from '@storybook/react-vite';
import { StakeCoins } from './StakeCoins';

export default {
  title: 'Wager/Stake coins',
  component: StakeCoins,
  parameters: { stage: 480 },
  args: { fate: 'staked' },
} satisfies Meta<typeof StakeCoins>;

type Story = StoryObj<typeof StakeCoins>;

export const Staked: Story = {};
export const Won: Story = { args: { fate: 'won' }, tags: ['!test'] };
export const Lost: Story = { args: { fate: 'lost' }, tags: ['!test'] };
