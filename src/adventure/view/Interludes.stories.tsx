import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { WHOLE_SCREEN } from '../../../stories/screens/wholeScreen';
import { createStore } from '../../engine/store';
import { newJourney, type Journey } from '../model/journey';
import { Asking, Fallen } from './Interludes';
import { Reward } from './Reward';

const inGarden: Journey = { ...newJourney(1), district: 1 };
const view = createStore({ journey: inGarden });

export default {
  ...WHOLE_SCREEN,
  title: 'Adventure/Interludes',
} satisfies Meta;

export const CharmChoice: StoryObj = {
  render: () => <Reward view={view} journey={inGarden} onChoose={fn()} />,
};
export const StartOfNight5: StoryObj = {
  render: () => <Reward view={view} journey={newJourney(1, 5)} onChoose={fn()} />,
};
export const ToppedUp: StoryObj = {
  render: () => <Reward view={view} journey={{ ...inGarden, wasToppedUp: true }} onChoose={fn()} />,
};
export const AfterAFall: StoryObj = {
  render: () => <Fallen journey={inGarden} onRise={fn()} onRetry={fn()} />,
};
export const AfterAFallInTheDefence: StoryObj = {
  render: () => (
    <Fallen journey={{ ...inGarden, mayRetry: 'defence' }} onRise={fn()} onRetry={fn()} />
  ),
};
export const BeforeReplacing: StoryObj = {
  render: () => <Asking saved={inGarden} onKeep={fn()} onReplace={fn()} />,
};
