import * as v from 'valibot';
import {
  createActor,
  type AnyActorRef,
  type AnyStateMachine,
  type EventObject,
  type InspectionEvent,
  type OutputFrom,
  type Snapshot,
  type SnapshotFrom,
} from 'xstate';
import { actorAt, pathTo, type ActorPath } from './actorPaths';
import { count, type Schema } from './fields';
import type { Game, ModeEmitted, ProgressOf } from './game';
import { createListeners, type Unsubscribe } from './listeners';
import { createTimers, type Timer } from './timers';

// Modes that were written for the first release import these from here.
export { checkpoint, type ModeEmitted, type ModeInput } from './game';

export interface LogEntry<Event = EventObject> {
  /** How many ticks had passed. */
  tick: number;
  seat: number;
  event: Event;
}

/** A session at one tick, from which another session can go on. It is for memory, not storage. */
export interface Keyframe {
  tick: number;
  snapshot: Snapshot<unknown>;
  timers: readonly Timer<ActorPath>[];
}

export interface SessionOptions {
  /** It may be partial, or left out. */
  setup?: unknown;
  seed: number;
  /** A checkpoint to begin from. */
  resume?: unknown;
  /** A keyframe of a session that had the same setup, seed and checkpoint. */
  from?: Keyframe | undefined;
  /** False leaves the log empty, for a game that will not be played again. */
  keepsLog?: boolean;
}

/** A game being played. Its setup, seed and log are enough to play it again. */
export interface Session<
  Machine extends AnyStateMachine = AnyStateMachine,
  Event = EventObject,
  View = unknown,
> {
  /** Throws a `BadInput`, and changes nothing, if the game has no such seat or event. */
  send: (seat: number, event: Event) => void;
  advance: (ticks?: number) => void;
  /** The same object comes back until the game changes. */
  view: (seat: number) => View;
  readonly tick: number;
  readonly log: readonly LogEntry<Event>[];
  readonly isOver: boolean;
  readonly result: OutputFrom<Machine> | undefined;
  /** False while the game only waits for input, when ticks change nothing. */
  readonly isBusy: boolean;
  /** The whole state with its secrets, for recorders and tests. Screens and bots use `view`. */
  readonly snapshot: SnapshotFrom<Machine>;
  readonly timers: readonly Timer<ActorPath>[];
  keyframe: () => Keyframe;
  /** The listener runs after each `send`, and after each `advance` in which a timer fired. */
  subscribe: (listener: () => void) => Unsubscribe;
  /** Hears cues and checkpoints. The first listener also hears those from the game's start. */
  listen: (listener: (emitted: ModeEmitted<ProgressOf<Machine>>) => void) => Unsubscribe;
  /** Hears every event and transition of the game's machines, as XState reports them. */
  inspect: (listener: (seen: InspectionEvent) => void) => Unsubscribe;
}

/** A setup, seed, checkpoint, seat or event that the game does not take. */
export class BadInput extends Error {
  override name = 'BadInput';
}

function check<Value>(schema: Schema<Value>, data: unknown, what: string): Value {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const place = [what, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new BadInput(`The game does not take this ${place}. ${issue.message.slice(0, 200)}.`);
}

/** This runs on every tick, so it parses no schema. */
function checkTicks(ticks: number): void {
  if (Number.isSafeInteger(ticks) && ticks >= 0) return;
  throw new BadInput(`The game cannot advance by ${ticks} ticks. It takes a whole number from 0.`);
}

/** Starts a game. If its rules throw, the session stops and the error reaches the caller. */
export function createSession<Machine extends AnyStateMachine, Event extends EventObject, View>(
  game: Game<Machine, Event, View>,
  { setup = {}, seed, resume, from, keepsLog = true }: SessionOptions,
): Session<Machine, Event, View> {
  type Emitted = ModeEmitted<ProgressOf<Machine>>;
  let tick = from?.tick ?? 0;
  const timers = createTimers(() => tick);
  const log: LogEntry<Event>[] = [];
  const views = new Map<number, View>();
  const changed = createListeners();
  const emitted = createListeners<Emitted>();
  const unheard: Emitted[] = [];
  let hear = (event: Emitted): void => void unheard.push(event);
  let failure: { error: unknown } | undefined;

  /**
   * Passes on the cues of every actor. An inner game's checkpoint goes to its parent as an event
   * instead.
   */
  function relay(event: Emitted, actor: AnyActorRef): void {
    // A listener may ask for a view before the change is published.
    views.clear();
    if (event.type === 'cue' || actor === root) return hear(event);
    const path = pathTo(actor, root);
    if (path) actorAt(path.slice(0, -1), root)?.send(event);
  }

  const root: AnyActorRef = createActor<AnyStateMachine>(game.machine, {
    input: {
      setup: check(game.setup, setup, 'setup'),
      seed: check(count, seed, 'seed'),
      resume: resume === undefined ? undefined : check(game.progress, resume, 'checkpoint'),
    },
    snapshot: from?.snapshot,
    // Emitted events do not bubble, so each actor is listened to as it is made.
    inspect(seen) {
      if (seen.type !== '@xstate.actor') return;
      const actor = seen.actorRef as AnyActorRef;
      actor.on('*', (event) => relay(event, actor));
    },
  });
  const isOver = (): boolean => root.getSnapshot().status !== 'active';

  function publish(): void {
    if (failure) {
      // XState leaves the children of a machine that has thrown running.
      timers.pending.clear();
      throw failure.error;
    }
    views.clear();
    changed.notify();
  }

  function checkSeat(seat: number): void {
    if (Number.isInteger(seat) && seat >= 0 && seat < game.seats.max) return;
    throw new BadInput(`The game has no seat ${seat}. Its last seat is ${game.seats.max - 1}.`);
  }

  function savedTimers(): Timer<ActorPath>[] {
    return [...timers.pending].flatMap((timer) => {
      const [source, target] = [pathTo(timer.source, root), pathTo(timer.target, root)];
      return source && target ? [{ ...timer, source, target }] : [];
    });
  }

  root.system.scheduler = timers.scheduler;
  root.subscribe({ error: (error) => (failure = { error }) });
  root.start();
  for (const timer of from?.timers ?? []) {
    const [source, target] = [actorAt(timer.source, root), actorAt(timer.target, root)];
    if (source && target) timers.pending.add({ ...timer, source, target });
  }
  publish();
  hear = emitted.notify;

  return {
    send(seat, sent) {
      checkSeat(seat);
      const event = check(game.events, sent, 'event');
      if (isOver()) return;
      if (keepsLog) log.push({ tick, seat, event });
      root.send({ ...event, seat });
      publish();
    },
    advance(ticks = 1) {
      checkTicks(ticks);
      let hasChanged = false;
      for (let done = 0; done < ticks && !failure; done += 1) {
        tick += 1;
        if (timers.fire()) hasChanged = true;
      }
      if (hasChanged) publish();
    },
    view(seat) {
      const known = views.get(seat);
      if (known !== undefined) return known;
      checkSeat(seat);
      const view = game.viewFor(root.getSnapshot(), seat);
      views.set(seat, view);
      return view;
    },
    get tick() {
      return tick;
    },
    log,
    get isOver() {
      return isOver();
    },
    get result() {
      return root.getSnapshot().output;
    },
    get isBusy() {
      return timers.pending.size > 0;
    },
    get snapshot() {
      return root.getSnapshot();
    },
    get timers() {
      return savedTimers();
    },
    keyframe: () => ({ tick, snapshot: root.getPersistedSnapshot(), timers: savedTimers() }),
    subscribe: changed.add,
    listen(listener) {
      unheard.splice(0).forEach((event) => listener(event));
      return emitted.add(listener);
    },
    inspect(listener) {
      const subscription = root.system.inspect(listener);
      return () => subscription.unsubscribe();
    },
  };
}
