import type { Meta, StoryObj } from '@storybook/react-vite';
import { Hint } from './Hint';

export default {
  title: 'Signs/Hint',
  component: Hint,
  parameters: { stage: 80 },
  args: { text: 'Press a lit number to fire', y: 40 },
} satisfies Meta<typeof Hint>;

type Story = StoryObj<typeof Hint>;

export const Lesson: Story = {};
