import type { Meta, StoryObj } from '@storybook/react-vite';
import { Sting } from './Sting';

export default {
  title: 'Scenery/Sting',
  component: Sting,
  parameters: { stage: 480 },
} satisfies Meta<typeof Sting>;

type Story = StoryObj<typeof Sting>;

export const Hit: Story = {};
