import type { CueEvent } from './cues';

/** All that a mode's machine is told. Its typed result is the machine's output. */
export interface ModeInput<Setup, Progress> {
  setup: Setup;
  seed: number;
  /** The last checkpoint of an interrupted game with the same setup and seed. */
  resume?: Progress | undefined;
}

/** A result under a name such as `wager`. Higher is better. */
export interface Score {
  name: string;
  value: number;
}

export type Scores = Partial<Record<string, number>>;

export interface CheckpointEvent<Progress> {
  type: 'checkpoint';
  progress: Progress;
}

/** All that a mode says while it runs. */
export type ModeEmitted<Progress> = CueEvent | CheckpointEvent<Progress>;

export function checkpoint<Progress>(progress: Progress): CheckpointEvent<Progress> {
  return { type: 'checkpoint', progress };
}
