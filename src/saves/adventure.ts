import * as v from 'valibot';
import { count } from '../engine/fields';
import { MAX_SEED } from '../engine/random';
import { MAX_HP } from '../rules/health';
import { SHAPES } from '../rules/janken';
import { PERKS } from '../rules/perks';
import type { RecordKind } from './record';

const shape = v.picklist(SHAPES);
const upToTwo = v.picklist([0, 1, 2]);

/** A run, as it stood at the start of a beat. */
export const savedRun = v.object({
  seed: v.pipe(count, v.maxValue(MAX_SEED)),
  step: count,
  district: upToTwo,
  beat: v.picklist(['hunt', 'market', 'defence', 'match', 'reward', 'fallen', 'dawn']),
  hp: v.pipe(count, v.maxValue(MAX_HP)),
  purse: count,
  purseOnArrival: count,
  perks: v.pipe(v.array(v.picklist(PERKS)), v.maxLength(PERKS.length), v.readonly()),
  retrying: v.boolean(),
  clues: upToTwo,
  alarms: count,
  unseen: v.boolean(),
  rounds: v.pipe(
    v.array(v.object({ player: shape, opponent: shape })),
    v.maxLength(1000),
    v.readonly(),
  ),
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

/**
 * Whether a checkpoint may take the stored run's place. A stale tab may not: its run is behind the
 * stored one, or has been replaced. A new run may, because the player was asked before it began.
 */
export function maySave({ run: stored }: AdventureSave, run: SavedRun): boolean {
  if (!stored) return true;
  if (stored.seed !== run.seed) return run.step === 0 || stored.beat === 'dawn';
  return run.step >= stored.step || (run.step === 0 && stored.beat === 'dawn');
}
