import { defineLauncher, type Ending, type Launcher } from '../launcher/launcher';
import { isUnbegun, maySave, savedRun, type SavedRun } from '../saves/adventure';
import type { Keeper } from '../saves/autosave';
import { adventureMachine, type AdventureSetup } from './model/adventureMachine';
import type { Journey } from './model/journey';
import { AdventureScreen } from './view/AdventureScreen';

export type RunFigures = SavedRun['figures'] & Pick<SavedRun, 'seed' | 'purse'>;

export interface RunEnding extends Ending {
  run?: RunFigures;
}

const STALE =
  'Another tab has taken your adventure further, so this one is not being saved. Reload to catch up.';

export const launcher: Launcher = defineLauncher<typeof adventureMachine, Journey>({
  machine: adventureMachine,
  View: AdventureScreen,
  setup: ({ shakeMs, untimed, harmless }): AdventureSetup => ({ shakeMs, untimed, harmless }),
  progress: savedRun,
  score: ({ district, beat }) => ({ name: 'adventure', value: beat === 'dawn' ? 3 : district }),
  sceneAfter: ({ seed, purse, figures }): RunEnding => ({
    name: 'ending',
    tally: figures,
    run: { seed, purse, ...figures },
  }),
});

export const keeper: Keeper<AdventureSetup, Journey> = {
  recall(input, { adventure }, isSeedGiven) {
    const saved = adventure.get().run;
    // The history entry of a finished run leads back to its ending.
    if (!saved || input.resume?.beat === 'dawn') return input;
    if (saved.beat === 'dawn' && saved.seed !== input.resume?.seed) return input;
    const wantsAnother = isSeedGiven && !input.resume && input.seed !== saved.seed;
    if (wantsAnother) return { ...input, setup: { ...input.setup, replaces: saved } };
    return { ...input, seed: saved.seed, resume: saved };
  },
  keep(run, { adventure, notices }, isAssisted) {
    adventure.update((stored) => {
      if (!maySave(stored, run)) return stored;
      const wasAssisted = stored.assisted && stored.run?.seed === run.seed && !isUnbegun(run);
      return isAssisted || wasAssisted ? { run, assisted: true } : { run };
    });
    if (adventure.get().run !== run && run.beat !== 'dawn') notices.add(STALE);
    return isAssisted || adventure.get().assisted === true;
  },
};
