import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from '../Button';
import { ResultPanel } from './ResultPanel';

export default {
  title: 'Signs/Results',
  component: ResultPanel,
  args: {
    title: 'Through!',
    figures: { Time: '0:48', Alarms: 1, Hits: 0, Score: 1560 },
    children: <Button onPress={fn()}>Try again</Button>,
  },
} satisfies Meta<typeof ResultPanel>;

type Story = StoryObj<typeof ResultPanel>;

export const Sneak: Story = {};
