import type { Meta, StoryObj } from '@storybook/react-vite';
import { standingOf } from '../model/history';
import { LeadPlot } from './LeadPlot';

export default {
  title: 'Mind reader/Lead plot',
  component: LeadPlot,
  parameters: { stage: 170 },
} satisfies Meta<typeof LeadPlot>;

type Story = StoryObj<typeof LeadPlot>;

// Each digit of a history is one round: see `History`.
export const Start: Story = { args: { leads: [0] } };
export const Ahead: Story = { args: { leads: standingOf('2304172').leads } };
export const Overtaken: Story = { args: { leads: standingOf('23740156215610456').leads } };
export const LongGame: Story = {
  args: { leads: standingOf('2370'.repeat(200) + '15640'.repeat(600)).leads },
};
