import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'Hexhand design system' }),
  sidebar: {
    collapsedRoots: ['scenery', 'duel', 'mind-reader', 'wager', 'race', 'invaders', 'adventure'],
  },
});
