import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Choice } from './Choice';

const meta = {
  title: 'Controls/Choice',
  component: Choice,
  args: { name: 'High contrast', value: true, onPress: fn() },
} satisfies Meta<typeof Choice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const On: Story = {};
export const OneOfSeveral: Story = { args: { name: 'Motion', value: 'reduced' } };
