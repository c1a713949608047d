import type { Meta, StoryObj } from '@storybook/react-vite';
import { VersusOptionsForm } from './VersusOptionsForm';

export default {
  title: 'Duel/Room options',
  component: VersusOptionsForm,
  args: { options: { shakeMs: 3000, hasPouches: true }, people: 2 },
} satisfies Meta<typeof VersusOptionsForm>;

type Story = StoryObj<typeof VersusOptionsForm>;

export const Host: Story = { args: { onChange() {} } };
export const Guest: Story = {};
