import type * as v from 'valibot';
import type { AnyStateMachine, EventFromLogic, SnapshotFrom } from 'xstate';
import type { Footfall } from '../world/model/ghost';

/** For each type of event that a view may send, the schemas of its fields. */
export type EventFields = Record<string, v.ObjectEntries>;

/** A game that starts inside a running machine, told as if a fresh machine had started it. */
export interface Opening<Machine extends AnyStateMachine, Progress> {
  resume: Progress;
  events: EventFromLogic<Machine>[];
}

/** All that replays need to know about a mode. */
export interface ReplayRules<
  Machine extends AnyStateMachine = AnyStateMachine,
  Setup = unknown,
  Progress = unknown,
  Packed = unknown,
> {
  /** Raise it when the same setup, seed and inputs would give another game. */
  version: number;
  /** Checks a setup as it travels, and bounds every number in it. */
  setup: v.GenericSchema<unknown, Packed>;
  pack: (setup: Setup, resume: Progress | undefined) => Packed;
  /** Throws a `Refusal` if the setup names something that this build does not have. */
  unpack: (packed: Packed, resume: Progress | undefined) => Setup;
  /** Whether a stored checkpoint is also safe to take from a stranger. */
  allows?: (resume: Progress) => boolean;
  events: EventFields;
  /** The events of the game's children, by their ids. */
  childEvents?: Record<string, EventFields>;
  /** Of several of these in one tick, only the last matters. */
  latestOnly?: string;
  opening?: (
    before: SnapshotFrom<Machine>,
    after: SnapshotFrom<Machine>,
  ) => Opening<Machine, Progress> | undefined;
  /** Whether a game begun from this checkpoint brings nothing with it. */
  isFresh?: (resume: Progress) => boolean;
  /** How the game stands, in a few words. */
  outcome: (snapshot: SnapshotFrom<Machine>) => string;
  /** Where the player is, for a ghost to follow. */
  footfall?: (snapshot: SnapshotFrom<Machine>) => Footfall | undefined;
}

/** Checks the parts against each other and hides their types. */
export function defineReplay<Machine extends AnyStateMachine, Setup, Progress, Packed>(
  rules: ReplayRules<Machine, Setup, Progress, Packed>,
): ReplayRules {
  return rules as unknown as ReplayRules;
}
