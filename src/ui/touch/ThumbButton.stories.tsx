import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ThumbButton } from './ThumbButton';

export default {
  title: 'Controls/Thumb button',
  component: ThumbButton,
  parameters: { stage: 160 },
  args: { label: 'Ping', onPress: fn() },
} satisfies Meta<typeof ThumbButton>;

type Story = StoryObj<typeof ThumbButton>;

export const Ready: Story = {};
export const Resting: Story = { args: { resting: true } };
export const ForAPad: Story = { args: { layout: 'pad' } };
