import * as v from 'valibot';
import type { Progress } from '../../src/adventure/progress';
import type { ModeName } from '../../src/app/modes';
import type { Scene } from '../../src/app/scene';
import { bookmarkFormat } from '../../src/saves/bookmark';
import { encode } from '../../src/saves/format';
import type { Choices } from './controls';
import type { Start } from './director';

/** Gives a story the control Ticks later. It suits any game that moves on without input. */
export const LATER = { ticksLater: 0 } satisfies Choices;

/** A game from its beginning, or from the checkpoint that `progressFor` makes of the controls. */
export function game(
  name: ModeName,
  controls: Choices,
  progressFor?: (choices: Choices & { seed: number }) => unknown,
): Start {
  return {
    controls,
    open({ seed = 1, ...choices }) {
      if (!progressFor) return { name };
      const progress = progressFor({ ...choices, seed });
      return { name, bookmark: encode(bookmarkFormat(v.unknown()), { seed, progress }) };
    },
  };
}

/** A menu, for a player whose saved progress `progressFor` makes of the controls. */
export function withProgress(
  scene: Scene,
  controls: Choices,
  progressFor: (choices: Choices) => Partial<Progress>,
): Start {
  return {
    controls,
    open(choices, { adventure }) {
      adventure.update((saved) => ({
        ...saved,
        progress: { ...saved.progress, ...progressFor(choices) },
      }));
      return scene;
    },
  };
}
