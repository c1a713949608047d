import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ShapePicker } from './ShapePicker';

export default {
  title: 'Controls/Shape picker',
  component: ShapePicker,
  args: { onPick: fn() },
} satisfies Meta<typeof ShapePicker>;

type Story = StoryObj<typeof ShapePicker>;

export const Open: Story = {};
export const PaperSelected: Story = { args: { selected: 'paper' } };
export const Resting: Story = { args: { resting: true } };
