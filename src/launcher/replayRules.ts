import type { AnyStateMachine, EventObject, SnapshotFrom } from 'xstate';
import type { ProgressOf } from '../engine/game';
import type { Migration } from '../engine/migrate';
import type { Footfall } from '../world/model/ghost';

/** How a new session is brought to the point at which a recording starts again. */
interface Opening<Progress, Event> {
  resume?: Progress;
  /** The first seat's events. */
  events: Event[];
  /** Takes the place of the session's own. */
  setup?: unknown;
  /** True if this is the next part of the same game, so that the earlier parts are kept. */
  isSequel?: boolean;
}

/** A stored recording, as replay codes: its latest part, and all the parts before that. */
export interface Recorded {
  log?: string | undefined;
  earlier?: string | undefined;
}

/** How a game stands, in the terms in which two games are compared. */
export interface Standing {
  /** Higher is better. */
  score: number;
  /** The game has reached an ending, so a challenger can be given a verdict. */
  isFinal: boolean;
  /** Games on different maps, or with different rules, are not compared. */
  variant?: string | number;
}

/** What a recorder and a viewer need to know about a game, beyond its `Game`. */
export interface ReplayRules<
  Machine extends AnyStateMachine = AnyStateMachine,
  Event extends EventObject = EventObject,
> {
  /**
   * Each takes a replay, with its `setup` and `resume`, from one version of the game's rules to the
   * next. It throws a `Refusal` if that cannot be done.
   */
  migrations?: readonly Migration[];
  /** The setups that earlier releases dealt, each as the fields that differ from today's. */
  earlierSetups?: readonly object[];
  /** Whether a checkpoint is also safe to take from a stranger. */
  allows?: (resume: ProgressOf<Machine>) => boolean;
  /** Of several events of this type in one tick, only the last matters. */
  latestOnly?: string;
  /** Notices that a new game, or a new part of one, has begun inside a running session. */
  opening?: (
    before: SnapshotFrom<Machine>,
    after: SnapshotFrom<Machine>,
  ) => Opening<ProgressOf<Machine>, Event> | undefined;
  /** Whether a game begun from this checkpoint has no head start. */
  isFresh?: (resume: ProgressOf<Machine>) => boolean;
  /**
   * The checkpoint from which a challenger is dealt the same game, given the replay's own and its
   * end. Without this the replay's own is used.
   */
  challenge?: (
    resume: ProgressOf<Machine> | undefined,
    end: SnapshotFrom<Machine>,
  ) => ProgressOf<Machine> | undefined;
  /** True if a challenger always starts from the beginning, and every setup is a fair one. */
  dealsAfresh?: boolean;
  /** How the game stands, in a few words. */
  outcome: (snapshot: SnapshotFrom<Machine>) => string;
  /** Ranks a challenger against a replay. Without it, they see the outcome and get no verdict. */
  standing?: (snapshot: SnapshotFrom<Machine>) => Standing;
  /** Where the player is, for a ghost to follow. */
  footfall?: (snapshot: SnapshotFrom<Machine>) => Footfall | undefined;
}
