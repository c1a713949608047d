import type { Meta, StoryObj } from '@storybook/react-vite';
import { TargetTag } from './TargetTag';

export default { title: 'Replays/TargetTag', component: TargetTag } satisfies Meta<
  typeof TargetTag
>;

export const Points: StoryObj<typeof TargetTag> = { args: { result: '1010 points' } };
