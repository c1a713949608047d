import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { MODE_NAMES } from '../../modes';
import { GameCard } from './GameCard';

const meta = {
  title: 'Controls/GameCard',
  component: GameCard,
  args: { game: 'sneak', title: 'Sneak', pitch: 'Slip past guards', onPress: fn() },
  argTypes: { game: { control: 'select', options: [...MODE_NAMES, 'workshop', 'a new game'] } },
  decorators: [
    (Story) => (
      <div style={{ display: 'grid', width: 240, height: 200 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof GameCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unplayed: Story = {};
export const WithResults: Story = { args: { best: '1700 points', assisted: '2100 points' } };
export const WithNoPictureOfItsOwn: Story = { args: { game: 'a new game', title: 'Drum' } };
