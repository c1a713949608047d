import type { ModeInput } from '../engine/game';
import type { AdventureSave } from './adventure';
import type { SavedRecord } from './record';

export interface Stores {
  adventure: SavedRecord<AdventureSave>;
  notices: { add: (problem: string) => void };
}

/** Saves a game whose checkpoints outlast the tab. */
export interface Keeper<Setup = unknown, Progress = unknown> {
  /** Brings what is saved into the machine's input. */
  recall(
    input: ModeInput<Setup, Progress>,
    stores: Stores,
    isSeedGiven: boolean,
  ): ModeInput<Setup, Progress>;
  /** Returns whether the game has had an assist, now or on an earlier visit. */
  keep(progress: Progress, stores: Stores, isAssisted: boolean): boolean;
}
