import type { Meta, StoryObj } from '@storybook/react-vite';
import { Burst } from './Burst';

export default {
  title: 'Scenery/Burst',
  component: Burst,
  parameters: { stage: 240 },
} satisfies Meta<typeof Burst>;

type Story = StoryObj<typeof Burst>;

export const Flare: Story = { args: { x: 320, y: 120 } };
