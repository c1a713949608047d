import type { Sheet } from '../sheet';
import url from './meadow.svg';

export { default as NIGHT_VERGE } from './night-verge.svg';
export { default as NIGHT_GRASS } from './night.svg';

/** Blocks after which the unlit grass repeats. */
export const GRASS_REPEAT = 14;

const frames = {
  'grass-a': [0, 0],
  'grass-b': [1, 0],
  'grass-c': [2, 0],
  flowers: [3, 0],
  mushrooms: [4, 0],
  boulder: [5, 0],
  bush: [6, 0],
  stump: [7, 0],
  'stone-a': [0, 1],
  'stone-b': [1, 1],
  goal: [2, 1],
  camp: [3, 1],
  warmer: [4, 1],
  colder: [5, 1],
  same: [6, 1],
} as const;

export type MeadowFrame = keyof typeof frames;

export const MEADOW_TILES: Sheet<MeadowFrame> = { url, columns: 8, rows: 4, frames };

/** The same cells two rows down, as they look once the lantern has passed. */
export const MOONLIT_TILES: Sheet<MeadowFrame> = {
  ...MEADOW_TILES,
  frames: Object.fromEntries(
    Object.entries(frames).map(([name, [column, row]]) => [name, [column, row + 2] as const]),
  ) as Sheet<MeadowFrame>['frames'],
};
