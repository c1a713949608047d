import type { Sheet } from '../sheet';
import url from './fixtures.svg';

export const FIXTURES: Sheet<'tea-seller' | 'clue'> = {
  url,
  columns: 2,
  rows: 1,
  frames: { 'tea-seller': [0, 0], clue: [1, 0] },
};
