import type { Meta, StoryObj } from '@storybook/react-vite';
import { StatusBar } from './StatusBar';

export default {
  title: 'Signs/Status bar',
  component: StatusBar,
  parameters: { stage: 80 },
} satisfies Meta<typeof StatusBar>;

type Story = StoryObj<typeof StatusBar>;

export const Wager: Story = {
  args: { left: 'Purse: 25 gold', title: 'Gambler', right: 'Peak: 40' },
};
