import type { Meta, StoryObj } from '@storybook/react-vite';
import { WHOLE_SCREEN } from '../../../stories/screens/wholeScreen';
import { TargetTag } from './TargetTag';

export default {
  ...WHOLE_SCREEN,
  title: 'Replays/TargetTag',
  component: TargetTag,
} satisfies Meta<typeof TargetTag>;

export const Points: StoryObj<typeof TargetTag> = { args: { result: '1010 points' } };
export const Ahead: StoryObj<typeof TargetTag> = { args: { ...Points.args, contest: 'ahead' } };
export const Won: StoryObj<typeof TargetTag> = { args: { ...Points.args, contest: 'won' } };
export const Lost: StoryObj<typeof TargetTag> = { args: { ...Points.args, contest: 'lost' } };
