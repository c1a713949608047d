import type { Meta, StoryObj } from '@storybook/react-vite';
import { WHOLE_SCREEN } from '../../../stories/screens/wholeScreen';
import { newJourney } from '../model/journey';
import { RunNotes } from './RunNotes';
import { RunResult } from './RunResult';

export default {
  title: 'Adventure/Run notes',
  component: RunNotes,
  args: { journey: { ...newJourney(1, 3), perks: ['abacus', 'merchant-seal'] } },
} satisfies Meta<typeof RunNotes>;

type Story = StoryObj<typeof RunNotes>;

export const InThePauseMenu: Story = {};

export const AtTheEndOfAReplay: Story = {
  ...WHOLE_SCREEN,
  render: ({ journey }) => (
    <RunResult
      journey={{ ...journey, beat: 'dawn', marks: ['clean', 'scraped', 'clean', 'fell', 'clean'] }}
    />
  ),
};
