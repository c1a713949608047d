import * as v from 'valibot';
import { count } from '../engine/fields';
import { MAX_SEED } from '../engine/random';
import { MAX_HP } from '../rules/health';
import { PERKS } from '../rules/perks';
import { ledger, rounds, underway } from './adventureUnderway';
import type { RecordKind } from './record';

const upToTwo = v.picklist([0, 1, 2]);

/** A run, as it stood at the start of a beat, and what has happened in the beat since. */
export const savedRun = v.object({
  seed: v.pipe(count, v.maxValue(MAX_SEED)),
  step: count,
  district: upToTwo,
  beat: v.picklist(['hunt', 'market', 'defence', 'match', 'reward', 'fallen', 'dawn']),
  underway: v.optional(underway),
  hp: v.pipe(count, v.maxValue(MAX_HP)),
  purse: count,
  purseOnArrival: count,
  perks: v.pipe(v.array(v.picklist(PERKS)), v.maxLength(PERKS.length), v.readonly()),
  retrying: v.boolean(),
  clues: upToTwo,
  alarms: count,
  unseen: v.boolean(),
  charms: v.optional(count),
  ledger: v.optional(ledger),
  rounds,
  figures: v.object({
    ticks: count,
    alarms: count,
    hpLost: count,
    falls: count,
    clues: count,
    win: count,
    draw: count,
    loss: count,
  }),
});

export type SavedRun = v.InferOutput<typeof savedRun>;

export interface AdventureSave {
  run: SavedRun | null;
  /** Some of the run was played with an assist. */
  assisted?: boolean | undefined;
}

export const ADVENTURE: RecordKind<AdventureSave> = {
  key: 'adventure',
  label: 'adventure',
  version: 1,
  initial: { run: null },
  schema: v.object({ run: v.nullable(savedRun), assisted: v.optional(v.boolean()) }),
};

export function unfinishedRun({ run }: AdventureSave): SavedRun | null {
  return run?.beat === 'dawn' ? null : run;
}

export function isUnbegun({ step, underway: sofar }: SavedRun): boolean {
  return step === 0 && !sofar;
}

/**
 * Whether a checkpoint may take the stored run's place. A stale tab may not: its run is behind the
 * stored one, or has been replaced. A new run may, because the player was asked before it began.
 */
export function maySave({ run: stored }: AdventureSave, run: SavedRun): boolean {
  if (!stored) return true;
  if (stored.seed !== run.seed) return isUnbegun(run) || stored.beat === 'dawn';
  if (run.step === stored.step) return run.figures.ticks >= stored.figures.ticks;
  return run.step > stored.step || (isUnbegun(run) && stored.beat === 'dawn');
}
