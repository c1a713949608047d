import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ThumbPad } from './ThumbPad';

export default {
  title: 'Controls/Thumb pad',
  component: ThumbPad,
  args: { onPress: fn(), onRelease: fn() },
} satisfies Meta<typeof ThumbPad>;

type Story = StoryObj<typeof ThumbPad>;

export const Pad: Story = {};
export const Sideways: Story = { args: { sideways: true } };
