import type { ModeInput } from '../engine/game';
import type { SavedRecord } from '../saves/record';
import type { AdventureSetup } from './model/adventureMachine';
import type { Journey } from './model/journey';
import { isUnbegun, maySave, type AdventureSave } from './save';

type Input = ModeInput<AdventureSetup, Journey>;

export interface Stores {
  adventure: SavedRecord<AdventureSave>;
  notices: { add: (problem: string) => void };
}

const STALE =
  'Another tab has taken your adventure further, so this one is not being saved. Reload to catch up.';

/** Keeps the run in storage, where it outlasts the tab. */
export const autosave = {
  /** Resumes the stored run, unless the player has asked for another seed. */
  recall(input: Input, { adventure }: Stores, isSeedGiven: boolean): Input {
    const saved = adventure.get().run;
    // The history entry of a finished run leads back to its ending.
    if (!saved || input.resume?.beat === 'dawn') return input;
    if (saved.beat === 'dawn' && saved.seed !== input.resume?.seed) return input;
    const wantsAnother = isSeedGiven && !input.resume && input.seed !== saved.seed;
    if (wantsAnother) return { ...input, setup: { ...input.setup, replaces: saved } };
    return { ...input, seed: saved.seed, resume: saved };
  },
  /** Returns whether the run has had an assist, now or on an earlier visit. */
  save(run: Journey, { adventure, notices }: Stores, isAssisted: boolean): boolean {
    adventure.update((stored) => {
      if (!maySave(stored, run)) return stored;
      const wasAssisted = stored.assisted && stored.run?.seed === run.seed && !isUnbegun(run);
      return isAssisted || wasAssisted ? { run, assisted: true } : { run };
    });
    if (adventure.get().run !== run && run.beat !== 'dawn') notices.add(STALE);
    return isAssisted || adventure.get().assisted === true;
  },
};
