import * as v from 'valibot';
import { count, listOf } from '../engine/fields';
import { CHARM_IDS } from './model/charms/ids';
import type { NumberedNight } from './nightNames';
import { lastNightsSeed, tonightsSeed } from './tonight';

// The title page loads this file with the adventure's save, so it imports none of the rules.

/** How each street, defence and match went, district by district. Null was not played. */
export const marks = listOf(v.nullable(v.picklist(['clean', 'scraped', 'fell'])));

export const charmIds = v.pipe(
  v.array(v.picklist(CHARM_IDS)),
  v.maxLength(CHARM_IDS.length),
  v.readonly(),
);

/** The first try at the latest Tonight's run that was played. */
const firstTry = v.object({
  /** The run's seed, which is its date. */
  day: count,
  /** How many days in a row had been played, with this one. */
  streak: count,
  state: v.picklist(['playing', 'dawn', 'dark', 'left']),
  marks,
  score: count,
  assisted: v.optional(v.boolean()),
});

/** All that outlasts a run. */
export const progress = v.object({
  /** The best score of each night that has been finished. It is 0 until one has had no assist. */
  dawns: v.record(v.picklist(['1', '2', '3', '4', '5']), count),
  /** The charms that the player has held in any run. */
  found: charmIds,
  tonight: v.optional(firstTry),
});

export type Progress = v.InferOutput<typeof progress>;
export type FirstTry = v.InferOutput<typeof firstTry>;

export const NO_PROGRESS: Progress = { dawns: {}, found: [] };

/** Each finished night opens the next. */
export function isOpen({ dawns }: Progress, night: NumberedNight): boolean {
  return night === 1 || `${night - 1}` in dawns || `${night}` in dawns;
}

export function todaysTry({ tonight }: Progress, now: Date): FirstTry | undefined {
  return tonight?.day === tonightsSeed(now) ? tonight : undefined;
}

/** A streak lasts until a whole UTC day has gone by with no try. */
export function streakOf({ tonight }: Progress, now: Date): number {
  return tonight && tonight.day >= lastNightsSeed(now) ? tonight.streak : 0;
}
