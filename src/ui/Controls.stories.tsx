import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from './Button';
import { Controls } from './Controls';

export default {
  title: 'Controls/Group',
  component: Controls,
  args: {
    children: ['Try again', 'Back to title'].map((name) => (
      <Button key={name} onPress={fn()}>
        {name}
      </Button>
    )),
  },
} satisfies Meta<typeof Controls>;

type Story = StoryObj<typeof Controls>;

export const Row: Story = {};
export const Column: Story = { args: { direction: 'column' } };
