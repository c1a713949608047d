import type { Meta, StoryObj } from '@storybook/react-vite';
import { Speech } from './Speech';

export default {
  title: 'Signs/Speech',
  component: Speech,
  args: { speaker: 'Fox' },
} satisfies Meta<typeof Speech>;

type Story = StoryObj<typeof Speech>;

export const Line: Story = { args: { line: 'Toll for the pier, courier: two wins.' } };
export const Caption: Story = { args: { speaker: 'Rin', line: 'Quietly does it.', caption: true } };
export const BetweenFighters: Story = {
  args: { line: 'Toll for the pier, courier: two wins.', at: 'between' },
  parameters: { stage: 360 },
};
