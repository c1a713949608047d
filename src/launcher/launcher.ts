import type { ComponentType } from 'react';
import type * as v from 'valibot';
import type { ActorRefFrom, AnyStateMachine, InputFrom, OutputFrom } from 'xstate';
import type { Score } from '../saves/best';
import type { Settings } from '../saves/settings';
import type { App } from './createApp';
import type { ReplaySupport } from './replay/rules/rules';
import type { MenuScene } from './scene';

export interface GameViewProps<Machine extends AnyStateMachine> {
  actor: ActorRefFrom<Machine>;
  onRestart: () => void;
}

export type Stores = Pick<App, 'adventure' | 'notices'>;

/** All that the app knows about a mode. */
export interface Launcher<Machine extends AnyStateMachine = AnyStateMachine, Progress = unknown> {
  machine: Machine;
  View: ComponentType<GameViewProps<Machine>>;
  setup: (settings: Settings) => unknown;
  /** Checks a stored checkpoint. */
  progress: v.GenericSchema<unknown, Progress>;
  score: (progress: Progress) => Score;
  sceneAfter: (result: OutputFrom<Machine>) => MenuScene;
  /** Nothing in it races the clock, so the game speed leaves it alone. */
  unhurried?: boolean;
  /** Without it the mode is not recorded. */
  replay?: ReplaySupport;
  /** For a game whose checkpoints outlast the tab. */
  save?: {
    /** Brings what is saved into the machine's input. */
    recall: (input: InputFrom<Machine>, stores: Stores, isSeedGiven: boolean) => InputFrom<Machine>;
    /** Returns whether the game has had an assist, now or on an earlier visit. */
    keep: (progress: Progress, stores: Stores, isAssisted: boolean) => boolean;
  };
}

/** Checks that a launcher's parts fit its machine, then hides their types from the app. */
export function defineLauncher<Machine extends AnyStateMachine, Progress>(
  launcher: Launcher<Machine, Progress>,
): Launcher {
  return launcher as unknown as Launcher;
}
