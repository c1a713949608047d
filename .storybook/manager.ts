import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'Hexhand design system' }),
  // Below the canvas, it would leave too little height for a phone.
  panelPosition: 'right',
  sidebar: {
    collapsedRoots: ['scenery', 'duel', 'mind-reader', 'wager', 'race', 'invaders', 'adventure'],
  },
});
