import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FADE_TICKS, FLASH_TICKS, type HudEvent } from '../model/hudMachine';
import { PLAYER_CONTROLS } from './argTypes';
import { HudAt, type HudAtProps } from './HudAt';
import { SAMPLE_SKIN } from './sampleSkin';

interface Args extends HudAtProps {
  happening: 'nothing' | 'hit' | 'heal' | 'hide' | 'show';
  tick: number;
}

function historyOf({ happening, hp, cover }: Args): (HudEvent | number)[] {
  const histories: Record<Args['happening'], (HudEvent | number)[]> = {
    nothing: [],
    hit: [{ type: 'read', hp: hp - 1, dead: hp <= 0, cover }],
    heal: [{ type: 'read', hp: hp + 1, dead: false, cover }],
    hide: [{ type: 'hide' }],
    show: [{ type: 'hide' }, FADE_TICKS, { type: 'show' }],
  };
  return histories[happening];
}

export default {
  title: 'HUD/Tick by tick',
  args: { hp: 3, cover: 1, costume: 'courier', happening: 'nothing', tick: 0 },
  argTypes: {
    ...PLAYER_CONTROLS,
    happening: { options: ['nothing', 'hit', 'heal', 'hide', 'show'], control: 'inline-radio' },
    tick: { control: { type: 'range', min: 0, max: FLASH_TICKS } },
  },
  render: (args) => <HudAt {...args} history={[...historyOf(args), args.tick]} />,
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const AtRest: Story = {};
export const FadingOut: Story = {
  args: { happening: 'hide', tick: 15 },
  async play({ canvas }) {
    await expect(canvas.getByRole('meter').parentElement).toHaveStyle({ opacity: '0.25' });
  },
};
export const FadingIn: Story = { args: { happening: 'show', tick: 15 } };
export const Hit: Story = { args: { happening: 'hit', tick: 3 } };
export const FatalHit: Story = { args: { hp: 0, happening: 'hit', tick: 3 } };
export const HealedToFull: Story = { args: { hp: 4, happening: 'heal', tick: 3 } };
export const OutOfRange: Story = { args: { hp: 99, cover: -7 } };
export const Skinned: Story = { args: { skin: SAMPLE_SKIN } };
export const SkinnedHit: Story = { args: { skin: SAMPLE_SKIN, happening: 'hit', tick: 3 } };
