import { dawn } from './dawn.js';
import { garden } from './garden.js';
import { harbour } from './harbour.js';
import { title } from './title.js';
import { tower } from './tower.js';

export const SCORES = { title, harbour, garden, tower, dawn };
