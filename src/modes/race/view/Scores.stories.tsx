import type { Meta, StoryObj } from '@storybook/react-vite';
import { newMatch } from '../model/match';
import { cycle, DEFAULT_SEATS } from '../model/seats';
import { Scores } from './Scores';

export default {
  title: 'Race/Scores',
  component: Scores,
  parameters: { stage: 60 },
  args: { winsNeeded: 3 },
} satisfies Meta<typeof Scores>;

type Story = StoryObj<typeof Scores>;

export const Start: Story = { args: { match: newMatch() } };
export const MatchPoint: Story = {
  args: { match: { ...newMatch(cycle(cycle(DEFAULT_SEATS, 2), 3)), wins: [2, 1, 0, 2] } },
};
