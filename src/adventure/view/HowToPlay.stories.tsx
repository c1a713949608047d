import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { WHOLE_SCREEN } from '../../../stories/screens/wholeScreen';
import { HowToPlay } from './HowToPlay';

export default {
  ...WHOLE_SCREEN,
  title: 'Adventure/How to play',
} satisfies Meta;

export const Open: StoryObj = { render: () => <HowToPlay onClose={fn()} /> };
