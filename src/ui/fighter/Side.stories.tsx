import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { RIN } from '../../art/heroine';
import { Fighter } from './Fighter';
import { Side } from './Side';

/** The units of a stage that is twice its usual height. */
const TALL = { '--u': '0.5px', '--v': '1px' } as CSSProperties;

export default {
  title: 'Characters/Side',
  component: Side,
  parameters: { stage: 480 },
  render: ({ side }) => (
    <div style={TALL}>
      <Side side={side}>
        <Fighter
          puppet={RIN}
          pose="idle"
          facing={side === 'player' ? 'right' : 'left'}
          x={side === 'player' ? 150 : 490}
        />
      </Side>
    </div>
  ),
} satisfies Meta<typeof Side>;

type Story = StoryObj<typeof Side>;

export const Player: Story = { args: { side: 'player' } };
export const Opponent: Story = { args: { side: 'opponent' } };
