import type { Stores } from '../adventure/autosave';
import type { ModeInput } from '../engine/game';

type Input = ModeInput<unknown, unknown>;

/** Saves a game whose checkpoints outlast the tab. */
export interface Autosave {
  /** Brings what is saved into the game's input. */
  recall(input: Input, stores: Stores, isSeedGiven: boolean): Input;
  /** Returns whether the game has had an assist, now or on an earlier visit. */
  save(progress: unknown, stores: Stores, isAssisted: boolean): boolean;
}
