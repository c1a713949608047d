import type { Level } from '../model/level';
import { garden } from './garden';
import { harbour } from './harbour';
import { tower } from './tower';

export const LEVELS: readonly [Level, ...Level[]] = [harbour, garden, tower];
