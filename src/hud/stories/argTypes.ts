import type { ArgTypes } from '@storybook/react-vite';
import { COSTUMES } from '../../rules/costumes';
import { MAX_HP } from '../../rules/health';

/** The controls for what the HUD shows of the player. */
export const PLAYER_CONTROLS = {
  hp: { control: { type: 'range', min: 0, max: MAX_HP } },
  cover: { options: [0, 1, 2], control: 'inline-radio' },
  costume: { options: COSTUMES, control: 'inline-radio' },
} satisfies ArgTypes;
