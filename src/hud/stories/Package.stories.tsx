import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { COSTUME_SHEETS } from '../../art/heroine/costumes';
import { WALKER_CELL } from '../../art/walker';
import type { Costume } from '../../rules/costumes';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import type { HudValues, MountedHud } from '../standalone/api';
import { mountHud } from '../standalone/mountHud';
import { Hud } from '../standalone/react';
import { SPRITE_AT, SPRITE_SIZE } from '../view/art';
import { PLAYER_CONTROLS } from './argTypes';
import { SAMPLE_SKIN } from './sampleSkin';

interface Args extends Omit<HudValues, 'skin' | 'sprite'> {
  costume: Costume;
  skinned: boolean;
}

const CORNER = { width: 260, height: 96 };

function valuesOf({ costume, skinned, ...values }: Args): HudValues {
  const { size } = WALKER_CELL;
  const sprite = { url: COSTUME_SHEETS[costume].url, x: size, y: 0, width: size, height: size };
  return { ...values, sprite, skin: skinned ? SAMPLE_SKIN : null };
}

function InCorner(args: Args): ReactNode {
  return (
    <div style={CORNER}>
      <Hud {...valuesOf(args)} />
    </div>
  );
}

/** `mountHud` in manual mode, where a button stands for the game's loop. */
function Stepped(args: Args): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const hud = useRef<MountedHud>(null);

  useEffect(() => {
    if (element.current) hud.current = mountHud(element.current, { manual: true });
    return hud.current?.destroy;
  }, []);
  useEffect(() => hud.current?.set(valuesOf(args)), [args]);

  return (
    <>
      <div ref={element} style={CORNER} />
      <Controls>
        <Button onPress={() => hud.current?.hide()}>Hide</Button>
        <Button onPress={() => hud.current?.show()}>Show</Button>
        <Button onPress={() => hud.current?.tick()}>Tick</Button>
      </Controls>
    </>
  );
}

export default {
  title: 'HUD/In another game',
  args: {
    hp: 5,
    cover: 1,
    costume: 'courier',
    dead: false,
    visible: true,
    skinned: false,
    spriteAt: SPRITE_AT,
    spriteSize: SPRITE_SIZE,
  },
  argTypes: {
    ...PLAYER_CONTROLS,
    spriteSize: { control: { type: 'range', min: 8, max: 96 } },
  },
  render: (args) => <InCorner {...args} />,
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

/** The component of `hexhand/hud/react`. Change a control to see it flash or fade. */
export const ReactComponent: Story = {};

export const WithASkin: Story = { args: { skinned: true, hp: 3, costume: 'festival' } };

/** `mountHud` with `manual: true` moves only at each tick. */
export const ManualTicks: Story = {
  render: (args) => <Stepped {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hide' }));
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Tick' }));
    await expect(canvas.getByRole('meter').parentElement).toHaveStyle({ opacity: '0.85' });
  },
};

/** The controls change the first player only. */
export const TwoPlayers: Story = {
  render: (args) => (
    <>
      <InCorner {...args} />
      <InCorner {...args} hp={2} cover={2} costume="shadow" dead={false} visible />
    </>
  ),
};
