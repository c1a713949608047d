import type { Meta, StoryObj } from '@storybook/react-vite';
import { KeyCap } from './KeyCap';

export default {
  title: 'Controls/Key cap',
  component: KeyCap,
  args: { slot: 1 },
  argTypes: { slot: { control: { type: 'range', min: 1, max: 6 } } },
} satisfies Meta<typeof KeyCap>;

export const OnAKeyboard: StoryObj<typeof KeyCap> = {};
