import type { Sheet } from '../sheet';
import perks from './perks.svg';

const FRAMES = {
  'soft-sandals': [0, 0],
  'moth-cloak': [1, 0],
  'long-wick-lantern': [2, 0],
  'bottomless-teacup': [3, 0],
  'twin-fireworks': [4, 0],
  'paper-charm': [5, 0],
  'keen-eye': [6, 0],
  notebook: [7, 0],
} as const;

export const PERK_ICONS: Sheet<keyof typeof FRAMES> = {
  url: perks,
  columns: 8,
  rows: 1,
  frames: FRAMES,
};
