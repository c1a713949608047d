import type { Request, Stores } from '../../adventure/autosave';
import type { ModeInput } from '../../engine/game';
import type { Recorded, ReplayRules } from '../../launcher/replayRules';

type Input = ModeInput<unknown, unknown>;

/** Saves a game whose checkpoints outlast the tab. */
export interface Autosave {
  /** How the game is recorded. Its replay is offered only at its end, from what is stored. */
  rules: ReplayRules;
  /** Brings what is saved into the game's input, and finds its log. */
  recall(input: Input, stores: Stores, request: Request): { input: Input } & Recorded;
  /** Returns whether the game has had an assist, now or on an earlier visit. */
  save(progress: unknown, stores: Stores, isAssisted: boolean): boolean;
  /** Stores the log beside this checkpoint, if that is still the stored one. */
  keepLog(progress: unknown, recorded: Recorded, stores: Stores, isAssisted: boolean): void;
}
