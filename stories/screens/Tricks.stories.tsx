import type { Meta } from '@storybook/react-vite';
import { TRICKS } from '../../src/modes/sneak/model/tricks/kit';
import { SCREEN_PARAMETERS } from './BothSizes';
import type { ControlledStory as Story } from './controlled';
import { LATER } from './starts';
import { aim, still, trick } from './still';
import type { Thing } from './yard';

export default { title: 'Screens/Tricks', parameters: SCREEN_PARAMETERS } satisfies Meta;

const DOG: Thing = ['dog', 7, 1, { facing: 'left' }];
const RINGER: Thing = ['bell-ringer', 3, -2, { facing: 'right' }];
const LANTERN: Thing = ['lantern', 2, -1];
const CROWD: Thing[] = [
  DOG,
  RINGER,
  ['lamplighter', 5, 4, { facing: 'down' }],
  ['guard', 7, -3, { facing: 'up' }],
  ['guard', -3, 3, { wakes: 1 }],
];

export const AimingARock: Story = still({ things: CROWD }, aim('rock'), { guard: 'dog' });

export const Chase: Story = still(
  { things: [['guard', 2, 0, { facing: 'left' }], ...CROWD] },
  (yard) => yard.until(({ alarms }) => alarms > 0, 'no guard sees Rin'),
  { guard: 'watchman', ...LATER },
);

export const Robbing: Story = still(
  { things: [], rival: [1, 1] },
  trick('scissors', () => true),
);

export const Hint: Story = {
  ...still(
    { things: [DOG, ['hint', 1, 0, { shape: 'rock', text: 'Hold {rock} to aim, then let go.' }]] },
    ({ step }) => step('right'),
  ),
  tags: ['!test'],
};

export const Refusal: Story = {
  ...still({ things: [RINGER] }, aim('rock')),
  tags: ['!test'],
};

export const Fetching: Story = {
  ...still(
    { things: [DOG] },
    trick('rock', ({ tick }) => tick > 90),
    LATER,
  ),
  tags: ['!test'],
};

export const ScreenTooShort: Story = {
  ...still({ things: [['guard', TRICKS.paper.length + 2, 2, { facing: 'up' }]] }, aim('paper'), {
    guard: 'watchman',
  }),
  tags: ['!test'],
};

export const BehindAScreen: Story = {
  ...still(
    { things: [['guard', 3, 2, { facing: 'up' }]] },
    trick('paper', ({ tick }) => tick > 120),
    { guard: 'watchman', ...LATER },
  ),
  tags: ['!test'],
};

export const AimingAtALantern: Story = {
  ...still({ things: [LANTERN, RINGER, ['lamplighter', 5, 4]] }, aim('scissors')),
  tags: ['!test'],
};

export const InTheDark: Story = {
  ...still(
    { things: [LANTERN, RINGER] },
    trick('scissors', ({ guards }) => guards[0]?.mind === 'blind'),
  ),
  tags: ['!test'],
};

export const BesideABanner: Story = {
  ...still({ things: [['banner', 2, 0]] }, ({ step }) => step('right')),
  tags: ['!test'],
};

export const RivalHeld: Story = {
  ...still(
    { things: [DOG], rival: [4, -1] },
    trick('rock', ({ hunt }) => Boolean(hunt?.rival.heldTicks)),
    LATER,
  ),
  tags: ['!test'],
};

export const PlatformFound: Story = {
  ...still({ things: [], rival: [-4, 0] }, ({ step }) => {
    for (const way of ['down', 'down', 'down'] as const) step(way);
    for (let steps = 0; steps < 6; steps += 1) step('right');
  }),
  tags: ['!test'],
};
