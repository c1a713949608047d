import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { WallsFrom } from './WallsFrom';

export default {
  title: 'Workshop/WallsFrom',
  component: WallsFrom,
  args: {
    options: [
      { key: 'tile property:collides', label: 'tile property "collides"', isTaken: true },
      { key: 'layer:Trees', label: 'layer "Trees"', isTaken: false },
      { key: 'shapes:', label: 'tile collision shapes', isTaken: false },
    ],
    choices: {},
    onChoose: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof WallsFrom>;

type Story = StoryObj<typeof WallsFrom>;

export const Guessed: Story = {
  async play({ canvas, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'layer "Trees"' }));
    await expect(args.onChoose).toHaveBeenCalledWith({
      walls: ['tile property:collides', 'layer:Trees'],
    });
  },
};

export const Empty: Story = { args: { options: [] } };
