import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { COSTUMES, type Costume } from '../../rules/costumes';
import { HudAt } from './HudAt';

interface Args {
  costume: Costume;
  ground: 'paper' | 'night';
}

const PAIRS = [5, 4, 3, 2, 1, 0].flatMap((hp) => [0, 1, 2].map((cover) => ({ hp, cover })));

export default {
  title: 'HUD/Every state',
  argTypes: {
    costume: { options: COSTUMES, control: 'radio' },
    ground: { options: ['paper', 'night'], control: 'radio' },
  },
  render: ({ costume, ground }) => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'auto auto auto',
        background: `var(--${ground})`,
      }}
    >
      {PAIRS.map((pair) => (
        <HudAt key={`${pair.hp} ${pair.cover}`} {...pair} costume={costume} />
      ))}
    </div>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('meter', { name: 'HP' })).toHaveLength(18);
    await expect(canvas.getAllByRole('img', { name: 'Cover: half' })).toHaveLength(6);
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const CourierOnDark: Story = { args: { costume: 'courier', ground: 'night' } };
export const CourierOnLight: Story = { args: { costume: 'courier', ground: 'paper' } };
export const FestivalOnDark: Story = { args: { costume: 'festival', ground: 'night' } };
export const FestivalOnLight: Story = { args: { costume: 'festival', ground: 'paper' } };
export const ShadowOnDark: Story = { args: { costume: 'shadow', ground: 'night' } };
export const ShadowOnLight: Story = { args: { costume: 'shadow', ground: 'paper' } };
