import type { Direction } from '../engine/directions';
import type { Sheet } from './sheet';

/** A walker's cell, and where the feet are in it. */
export const WALKER_CELL = { size: 48, feet: [24, 46] } as const;

export type Stride = 'left' | 'still' | 'right';
export type WalkerFrame = `${Direction}-${Stride}`;

export function walkerSheet(url: string): Sheet<WalkerFrame> {
  return {
    url,
    columns: 3,
    rows: 4,
    frames: {
      'down-left': [0, 0],
      'down-still': [1, 0],
      'down-right': [2, 0],
      'left-left': [0, 1],
      'left-still': [1, 1],
      'left-right': [2, 1],
      'right-left': [0, 2],
      'right-still': [1, 2],
      'right-right': [2, 2],
      'up-left': [0, 3],
      'up-still': [1, 3],
      'up-right': [2, 3],
    },
  };
}
