import type { ComponentType } from 'react';
import type { AnyStateMachine, EventObject, OutputFrom } from 'xstate';
import type { Game, ProgressOf } from '../engine/game';
import type { Score, Scores } from '../engine/scores';
import type { SeatProps } from '../engine/seat';
import type { Outcome } from '../rules/janken';
import { fromMachineLauncher, type MachineLauncher } from './machineLauncher';
import type { GameOptions } from './player';
import type { ReplayRules } from './replayRules';

export interface Ending {
  name: 'ending';
  tally: Record<Outcome, number>;
}

/** Where a finished game may send the player. */
type Exit = { name: 'title' | 'adventure' } | { name: 'arcade'; report?: string } | Ending;

/** Joins a game to its screen. It is all that the app knows about a mode. */
export interface Launcher<
  Machine extends AnyStateMachine = AnyStateMachine,
  Event extends EventObject = EventObject,
  View = unknown,
> {
  game: Game<Machine, Event, View>;
  Screen: ComponentType<NoInfer<SeatProps<View, Event>> & { onRestart: () => void }>;
  /** Shown in the pause menu, for what the player may want to look up. */
  PauseNotes?: ComponentType<NoInfer<Pick<SeatProps<View, Event>, 'view'>>>;
  /** A dialog that says how to play, which the pause menu offers. */
  Help?: ComponentType<{ onClose: () => void }>;
  /** A button for the pause menu, which leads back to where the game was opened. */
  BackButton?: ComponentType;
  /** The setup for the player's options. A replay stores it, so a recorded game's is plain JSON. */
  setup: (options: GameOptions) => unknown;
  /**
   * A checkpoint that eases a new game for a player with these results. A game from a link with a
   * seed is the same for everyone, and does not use it.
   */
  gentleStart?: (best: Scores, seed: number) => ProgressOf<Machine> | undefined;
  score: (progress: ProgressOf<Machine>) => Score;
  /** For a game whose score grows between checkpoints. This is scored when the player leaves. */
  progressSoFar?: (view: View) => ProgressOf<Machine>;
  sceneAfter: (result: OutputFrom<Machine>) => Exit;
  /**
   * Does the slow part of starting from a checkpoint in advance, while `hasTime`. It is called
   * until it returns true.
   */
  warmUp?: (resume: ProgressOf<Machine>, setup: unknown, hasTime: () => boolean) => boolean;
  /** True for untimed games, which ignore the speed setting. */
  unhurried?: boolean;
  /** A game is recorded only if it has replay rules. */
  replay?: NoInfer<ReplayRules<Machine, Event>>;
}

/** Checks that a launcher's parts fit its game, then hides their types from the app. */
export function defineLauncher<Machine extends AnyStateMachine, Event extends EventObject, View>(
  launcher: Launcher<Machine, Event, View> | MachineLauncher<Machine>,
): Launcher {
  return ('game' in launcher ? launcher : fromMachineLauncher(launcher)) as unknown as Launcher;
}
