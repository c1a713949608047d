import type { Shape } from '../../rules/janken';
import { puppet, type Puppet } from '../puppet';
import type { Sheet } from '../sheet';
import hands from './hands.svg';
import { rinPivots } from './pivots';
import rin from './rin.svg';

export const RIN: Puppet = puppet('Rin', rin, rinPivots);

export const HANDS: Sheet<Shape> = {
  url: hands,
  columns: 3,
  rows: 1,
  frames: { rock: [0, 0], paper: [1, 0], scissors: [2, 0] },
};
