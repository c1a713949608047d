import type { Meta, StoryObj } from '@storybook/react-vite';
import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { createActor } from 'xstate';
import { driveClock } from '../../browser/frames';
import { createClock } from '../../engine/clock';
import type { Costume } from '../../rules/costumes';
import { FULL_HEALTH, heal, hurt, type Health } from '../../rules/health';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Portrait } from '../../ui/render/Portrait';
import { hudMachine } from '../model/hudMachine';
import { Hud } from '../view/Hud';
import { PLAYER_CONTROLS } from './argTypes';

interface LiveHudProps {
  /** The HP to start from. */
  hp: number;
  cover: number;
  costume: Costume;
}

function LiveHud({ hp, cover, costume }: LiveHudProps): ReactNode {
  const [clock] = useState(createClock);
  const [actor] = useState(() => createActor(hudMachine, { clock, input: { hp, cover } }).start());
  const [health, setHealth] = useState<Health>({ hp, dead: false });
  const { value, context } = useSelector(actor, (snapshot) => snapshot);

  useEffect(() => driveClock(clock, () => actor.stop()), [clock, actor]);
  useEffect(() => actor.send({ type: 'read', ...health, cover }), [actor, health, cover]);

  return (
    <>
      <div style={{ position: 'relative', height: 110, paddingLeft: 240 }}>
        <Hud actor={actor} portrait={<Portrait costume={costume} />} />
        <p>
          fade: {value.fade} ({context.fade})
        </p>
        <p>
          flash: {value.flash} ({context.flashTicksLeft})
        </p>
        <p>{context.dead ? 'dead' : `alive at ${context.hp}`}</p>
      </div>
      <Controls>
        <Button onPress={() => setHealth(hurt)}>Hit</Button>
        <Button onPress={() => setHealth(heal)}>Heal</Button>
        <Button onPress={() => actor.send({ type: 'show' })}>Show</Button>
        <Button onPress={() => actor.send({ type: 'hide' })}>Hide</Button>
        <Button onPress={() => setHealth(FULL_HEALTH)}>Revive</Button>
      </Controls>
    </>
  );
}

export default {
  title: 'HUD/Live',
  component: LiveHud,
  render: (args) => <LiveHud key={args.hp} {...args} />,
  args: { hp: 5, cover: 0, costume: 'courier' },
  argTypes: PLAYER_CONTROLS,
} satisfies Meta<typeof LiveHud>;

export const Buttons: StoryObj<typeof LiveHud> = {};

export const SixthHitKills: StoryObj<typeof LiveHud> = {
  async play({ canvas, userEvent }) {
    const hit = canvas.getByRole('button', { name: 'Hit' });
    for (let hits = 0; hits < 5; hits += 1) await userEvent.click(hit);
    await expect(await canvas.findByText('alive at 0')).toBeVisible();
    await userEvent.click(hit);
    await expect(await canvas.findByText('dead')).toBeVisible();
  },
};
