import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ThumbCorner } from './ThumbCorner';
import { ThumbPad } from './ThumbPad';

export default {
  title: 'Controls/Thumb corner',
  component: ThumbCorner,
  args: { children: <ThumbPad onPress={fn()} onRelease={fn()} /> },
  // It follows the window's shape, and in a wide one it shows only on a touch screen.
  globals: { viewport: { value: 'phone' } },
  tags: ['!autodocs'],
} satisfies Meta<typeof ThumbCorner>;

export const Upright: StoryObj<typeof ThumbCorner> = {};
