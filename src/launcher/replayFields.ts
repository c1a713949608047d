import * as v from 'valibot';
import { DIRECTIONS } from '../engine/directions';
import { SHAPES } from '../rules/janken';
import type { EventFields } from './replayRules';

type Bounded = v.GenericSchema<unknown, number>;

export function between(least: number, most: number): Bounded {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): Bounded {
  return v.pipe(between(least, most), v.integer());
}

export const shape = v.picklist(SHAPES);
export const direction = v.picklist(DIRECTIONS);
export const coins = whole(0, 1e12);

export const BET_EVENTS: EventFields = { bet: { shape }, neverMind: {} };

/** An assist, which travels only when it is on. */
export const assist = v.optional(v.boolean());
