import type { ComponentType } from 'react';
import type * as v from 'valibot';
import type { ActorRefFrom, AnyStateMachine, OutputFrom } from 'xstate';
import type { Score } from '../engine/session';
import type { Outcome } from '../rules/janken';
import type { GameOptions } from './player';
import type { ReplayRules } from './replayRules';

export interface GameViewProps<Machine extends AnyStateMachine> {
  actor: ActorRefFrom<Machine>;
  onRestart: () => void;
}

export interface Ending {
  name: 'ending';
  tally: Record<Outcome, number>;
}

/** Where a finished game may send the player. */
export type Exit = { name: 'title' } | { name: 'arcade'; report?: string } | Ending;

/** All that the app knows about a mode. */
export interface Launcher<Machine extends AnyStateMachine = AnyStateMachine, Progress = unknown> {
  machine: Machine;
  View: ComponentType<GameViewProps<Machine>>;
  setup: (options: GameOptions) => unknown;
  /** Checks a stored checkpoint. */
  progress: v.GenericSchema<unknown, Progress>;
  score: (progress: Progress) => Score;
  sceneAfter: (result: OutputFrom<Machine>) => Exit;
  /** Nothing in it races the clock, so the game speed leaves it alone. */
  unhurried?: boolean;
  /** Without it the mode is not recorded. */
  replay?: ReplayRules;
}

/** Checks that a launcher's parts fit its machine, then hides their types from the app. */
export function defineLauncher<Machine extends AnyStateMachine, Progress>(
  launcher: Launcher<Machine, Progress>,
): Launcher {
  return launcher as unknown as Launcher;
}
