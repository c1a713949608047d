import type { Sheet } from '../sheet';
import charms from './charms.svg';

const FRAMES = {
  notebook: [0, 0],
  'soft-sandals': [1, 0],
  'moth-cloak': [2, 0],
  'long-wick-lantern': [3, 0],
  'bottomless-teacup': [4, 0],
  'twin-fireworks': [5, 0],
  'paper-charm': [6, 0],
  'keen-eye': [7, 0],
  'chew-bone': [0, 1],
  'lamp-oil': [1, 1],
  firecracker: [2, 1],
  hourglass: [3, 1],
  'merchant-seal': [4, 1],
  'starting-bell': [5, 1],
  abacus: [6, 1],
  'powder-horn': [7, 1],
  'kite-string': [0, 2],
  'goldfish-net': [1, 2],
  'star-chart': [2, 2],
  'carp-streamer': [3, 2],
  'still-water': [4, 2],
  'war-drum': [5, 2],
  'lucky-cat': [6, 2],
  'thrifty-knot': [7, 2],
  'victors-fan': [0, 3],
} as const;

/** The adventure's table of charms must have a row for each of these. */
export type CharmId = Exclude<keyof typeof FRAMES, 'notebook'>;

export const CHARM_ICONS: Sheet<keyof typeof FRAMES> = {
  url: charms,
  columns: 8,
  rows: 4,
  frames: FRAMES,
};
