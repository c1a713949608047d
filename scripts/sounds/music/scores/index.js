import { dawn } from './dawn.js';
import { garden } from './garden.js';
import { harbour } from './harbour.js';
import { tower } from './tower.js';

export const SCORES = { harbour, garden, tower, dawn };
