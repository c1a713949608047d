import type { AdventureSave } from '../adventure/save';
import type { ModeInput } from '../engine/game';
import type { SavedRecord } from '../saves/record';
import type { Notices } from './notices';

interface Stores {
  adventure: SavedRecord<AdventureSave>;
  notices: Pick<Notices, 'add'>;
}

/** Saves a game whose checkpoints outlast the tab. */
export interface Autosave<Setup = unknown, Progress = unknown> {
  /** Brings what is saved into the game's input. */
  recall(
    input: ModeInput<Setup, Progress>,
    stores: Stores,
    isSeedGiven: boolean,
  ): ModeInput<Setup, Progress>;
  /** Returns whether the game has had an assist, now or on an earlier visit. */
  save(progress: Progress, stores: Stores, isAssisted: boolean): boolean;
}
