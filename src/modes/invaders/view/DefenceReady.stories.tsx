import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { DefenceReady } from './DefenceReady';

export default {
  title: 'Invaders/Defence briefing',
  component: DefenceReady,
  args: { title: 'Defend the harbour', briefing: ['Unseen: 4 shields'], onStart: fn() },
} satisfies Meta<typeof DefenceReady>;

type Story = StoryObj<typeof DefenceReady>;

export const Unseen: Story = {};
export const Alarmed: Story = {
  args: {
    briefing: ['Guards on alert: 4 more spirits a wave', 'Chased in the street: 2 of 4 shields'],
  },
};
