import type { Meta, StoryObj } from '@storybook/react-vite';
import { Curtain } from './Curtain';

export default {
  title: 'Scenery/Curtain',
  component: Curtain,
  parameters: { stage: 480 },
} satisfies Meta<typeof Curtain>;

type Story = StoryObj<typeof Curtain>;

export const Closed: Story = { args: { closed: true } };
export const Open: Story = { args: { closed: false } };
