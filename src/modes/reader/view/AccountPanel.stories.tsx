import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AccountPanel } from './AccountPanel';

export default {
  title: 'Mind reader/Account',
  component: AccountPanel,
  args: { onPlayAgain: fn() },
} satisfies Meta<typeof AccountPanel>;

type Story = StoryObj<typeof AccountPanel>;

export const Habits: Story = {
  args: {
    account: {
      verdict: 'habits',
      findings: [
        { words: 'After a win you repeated your throw', hits: 19, tries: 22, byChance: 7 },
        { words: 'After a loss you switched', hits: 38, tries: 40, byChance: 27 },
        { words: 'Three rounds after a throw, you repeated it', hits: 48, tries: 77, byChance: 26 },
      ],
    },
  },
};
export const NoneFound: Story = { args: { account: { verdict: 'none', rounds: 80 } } };
export const TooFewRounds: Story = { args: { account: { verdict: 'tooFew', rounds: 6 } } };
