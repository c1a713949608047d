import type { Meta } from '@storybook/react-vite';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { ControlledStory as Story } from './controlled';
import { LATER } from './starts';
import { still, trick } from './still';
import type { Thing } from './yard';

export default { title: 'Screens/Guards', parameters: SCREEN_PARAMETERS } satisfies Meta;

const ONE_GUARD = { guard: 'watchman', ...LATER } as const;
const FACING_RIN: Thing = ['guard', 2, 0, { facing: 'left' }];
const UNSEEN = 'the guard does not see Rin';

export const OnWatch: Story = still(
  { things: [['guard', 3, -2, { facing: 'right, up' }]] },
  ({ advance }) => advance(30),
  ONE_GUARD,
);

export const Suspicious: Story = still(
  { things: [FACING_RIN] },
  ({ until }) => until(({ guards }) => guards[0]?.mind === 'suspicious', UNSEEN),
  ONE_GUARD,
);

export const Alarm: Story = still(
  { things: [FACING_RIN] },
  ({ until }) => until(({ alarms }) => alarms > 0, UNSEEN),
  ONE_GUARD,
);

export const Caught: Story = still(
  { things: [FACING_RIN] },
  ({ until }) => until(({ hits }) => hits > 0, 'the guard does not come for Rin'),
  ONE_GUARD,
);

export const AfterARock: Story = still(
  { things: [['guard', 6, -2, { facing: 'right' }]] },
  trick('rock', ({ tick }) => tick > 70),
  ONE_GUARD,
);

export const Asleep: Story = still({ things: [['guard', 2, 0, { wakes: 1 }]] }, () => {}, {
  guard: 'watchman',
});
