import type { Meta, StoryObj } from '@storybook/react-vite';
import { Icon } from './Icon';

export default {
  title: 'Controls/Icon',
  component: Icon,
} satisfies Meta<typeof Icon>;

type Story = StoryObj<typeof Icon>;

export const Pause: Story = { args: { name: 'pause' } };
export const Sound: Story = { args: { name: 'sound' } };
export const Muted: Story = { args: { name: 'muted' } };
export const Close: Story = { args: { name: 'close' } };
