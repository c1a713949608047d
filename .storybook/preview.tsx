import type { Preview } from '@storybook/react-vite';
import { MotionGlobalConfig } from 'framer-motion';
import { create } from 'storybook/theming';
import '../src/ui/global.css';
import './preview.css';
import { PALETTE } from '../stories/foundations/palette';
import { SIZES } from '../stories/screens/sizes';
import { Motion } from '../src/ui/Motion';
import { reportBriefAnimations } from './briefAnimations';

const theme = create({
  base: 'dark',
  fontBase: 'Fredoka, system-ui, sans-serif',
  appContentBg: PALETTE.ink,
  appPreviewBg: PALETTE.ink,
  barBg: PALETTE.night,
  textColor: PALETTE.paper,
  colorSecondary: PALETTE.gold,
});

const isTest = navigator.userAgent === 'StorybookTestRunner';

// Contrast must be judged on the finished picture, not halfway through a fade.
MotionGlobalConfig.skipAnimations = isTest;

const preview: Preview = {
  tags: ['autodocs'],
  beforeAll: reportBriefAnimations,
  globalTypes: {
    inspector: {
      description: 'Opens the inspector beside any of the Screens',
      toolbar: {
        icon: 'graphline',
        dynamicTitle: true,
        items: [
          { value: 'off', title: 'Inspector off' },
          { value: 'on', title: 'Inspector on' },
        ],
      },
    },
  },
  initialGlobals: { inspector: 'off' },
  parameters: {
    layout: 'centered',
    a11y: {
      test: 'error',
      // Describing each element that passes is slow, and only the panel lists them.
      options: isTest ? { resultTypes: ['violations'] } : {},
    },
    // Most stories are made by a function, which Storybook cannot write new args into.
    controls: { disableSaveFromUI: true },
    docs: { theme },
    viewport: { options: SIZES },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Foundations',
          'Art',
          'Screens',
          [
            'Menus and endings',
            'Tonight',
            'Hunt and market',
            'Guards',
            'Tricks',
            'Defence',
            'Match',
            'Interludes',
            'Duel',
            'Pouch duel',
            'Mind reader',
            'Wager',
            'Sneak',
            'Race',
            'Invaders',
            'Replays',
          ],
          'Inspector',
          'HUD',
          ['Guide', 'Your own art'],
          'Characters',
          'Controls',
          ['Overview'],
          'Signs',
          'Scenery',
          'Adventure',
          'Market',
          'Duel',
          'Mind reader',
          'Wager',
          'Sneak',
          'Race',
          'Invaders',
          'Rooms',
          'Replays',
          'Saves',
          'Workshop',
        ],
      },
    },
  },
  decorators: [
    (Story, { parameters: { stage, layout } }) => (
      <Motion>
        {layout === 'fullscreen' ? (
          <Story />
        ) : (
          // With `parameters.stage`, the box is as wide as the stage and that many units high.
          <div className="ground" style={stage ? { width: 640, height: stage, padding: 0 } : {}}>
            <Story />
          </div>
        )}
      </Motion>
    ),
  ],
};

export default preview;
