import type { Meta, StoryObj } from '@storybook/react-vite';
import { Banner } from './Banner';

export default {
  title: 'Signs/Banner',
  component: Banner,
  parameters: { stage: 240 },
} satisfies Meta<typeof Banner>;

type Story = StoryObj<typeof Banner>;

export const Victory: Story = {
  args: { headline: 'Victory!', detail: 'Paper wraps rock', tone: 'good' },
};
export const Draw: Story = { args: { headline: 'Draw' } };
export const Loss: Story = { args: { headline: 'You Lose', tone: 'bad' } };
