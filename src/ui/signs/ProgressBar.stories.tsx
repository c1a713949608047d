import type { Meta, StoryObj } from '@storybook/react-vite';
import { motionValue } from 'framer-motion';
import { ProgressBar } from './ProgressBar';

interface Args {
  elapsedMs: number;
}

export default {
  title: 'Duel/Time bar',
  argTypes: { elapsedMs: { control: { type: 'range', min: 0, max: 3000, step: 50 } } },
  render: ({ elapsedMs }) => (
    <ProgressBar label="Time" max={3000} filled={motionValue(elapsedMs / 3000)} />
  ),
} satisfies Meta<Args>;

export const Empty: StoryObj<Args> = { args: { elapsedMs: 0 } };
export const Halfway: StoryObj<Args> = { args: { elapsedMs: 1500 } };
export const Full: StoryObj<Args> = { args: { elapsedMs: 3000 } };
