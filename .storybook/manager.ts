import { addons, types } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { ScreenFrame } from './ScreenFrame';

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'Hexhand design system' }),
  // Below the canvas, it would leave too little height for a phone.
  panelPosition: 'right',
  layoutCustomisations: {
    // The page for a designer's own art has no controls, and needs the width.
    showPanel: ({ storyId }, isShown) => isShown && !storyId?.startsWith('hud-your-own-art'),
  },
  sidebar: {
    collapsedRoots: [
      'characters',
      'controls',
      'signs',
      'scenery',
      'adventure',
      'market',
      'duel',
      'mind-reader',
      'wager',
      'sneak',
      'race',
      'invaders',
      'rooms',
      'replays',
      'saves',
      'workshop',
    ],
  },
});

addons.add('hexhand/screen', { type: types.PREVIEW, render: ScreenFrame });

// A link to a story whose id ends in `-on-phone` opens that story at a phone's size.
const onPhone = /(\/story\/screens-[\w-]+)-on-phone/;
if (onPhone.test(location.search)) {
  location.replace(location.href.replace(onPhone, '$1&args=screen:phone'));
}
