import type { Sheet } from '../sheet';
import items from './items.svg';

export const ITEMS: Sheet<'coin' | 'tea' | 'exit'> = {
  url: items,
  columns: 3,
  rows: 1,
  frames: { coin: [0, 0], tea: [1, 0], exit: [2, 0] },
};
