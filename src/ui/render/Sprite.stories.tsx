import type { Meta, StoryObj } from '@storybook/react-vite';
import { PERK_ICONS } from '../../art/props/perks';
import { Sprite } from './Sprite';

export default {
  title: 'Scenery/Sprite',
  component: Sprite,
  args: { sheet: PERK_ICONS, frame: 'paper-charm' },
  argTypes: { frame: { control: 'select', options: Object.keys(PERK_ICONS.frames) } },
  // A sprite has no size of its own.
  decorators: (Story) => (
    <div style={{ display: 'grid', width: 96, height: 96, margin: 'auto' }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof Sprite>;

export const Charm: StoryObj<typeof Sprite> = {};
