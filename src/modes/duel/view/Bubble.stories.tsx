import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { nextShape } from '../../../rules/janken';
import { Bubble, type BubbleProps } from './Bubble';

function LiveBubble({ shape: first, active }: BubbleProps): ReactNode {
  const [shape, setShape] = useState(first);
  return <Bubble shape={shape} active={active} onTurn={() => active && setShape(nextShape)} />;
}

export default {
  title: 'Duel/Bubble',
  component: Bubble,
  parameters: { stage: 260 },
  args: { shape: 'rock', active: true },
  render: (args) => <LiveBubble key={args.shape} {...args} />,
} satisfies Meta<typeof Bubble>;

type Story = StoryObj<typeof Bubble>;

export const Rock: Story = {};
export const TappedToPaper: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Selection: rock' }));
    await expect(canvas.getByRole('button')).toHaveAccessibleName('Selection: paper');
  },
};
export const Scissors: Story = { args: { shape: 'scissors' } };
export const OutsideTheShake: Story = { args: { active: false } };
