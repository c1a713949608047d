import { createActor, type AnyActorRef, type AnyEventObject, type AnyStateMachine } from 'xstate';
import { createClock, type Clock } from '../../engine/clock';
import type { Cue } from '../../engine/cues';
import type { ModeEmitted, ModeInput } from '../../engine/game';
import type { Input } from '../format/replay';

/** A checked replay, ready to be played again. */
export interface Tape {
  machine: AnyStateMachine;
  input: ModeInput<unknown, unknown>;
  inputs: readonly Input[];
  ticks: number;
}

/** XState's snapshots leave out pending timers, so a keyframe keeps them beside one. */
interface Timer {
  /** The path of child ids to its actor. */
  owner: string[];
  id: string;
  event: AnyEventObject;
  ticksLeft: number;
}

export interface Keyframe {
  tick: number;
  inputsSent: number;
  snapshot: ReturnType<AnyActorRef['getPersistedSnapshot']>;
  timers: Timer[];
}

/** A game being played again, on a clock of its own, with no part in the app. */
export interface Rerun {
  actor: AnyActorRef;
  clock: Clock;
  /** The ticks that have passed. The inputs of this tick have been sent. */
  tick: () => number;
  /** Throws what the game throws. */
  step: () => void;
  keyframe: () => Keyframe;
}

function pathOf(actor: AnyActorRef): string[] {
  return actor._parent ? [...pathOf(actor._parent), actor.id] : [];
}

function childOf(actor: AnyActorRef | undefined, id: string): AnyActorRef | undefined {
  return actor?.getSnapshot().children[id];
}

export function startRerun(tape: Tape, from?: Keyframe, onCue?: (cue: Cue) => void): Rerun {
  const clock = createClock();
  const start = from?.tick ?? 0;
  let sent = from?.inputsSent ?? 0;
  let failure: { error: unknown } | undefined;

  const actor: AnyActorRef = createActor(tape.machine, {
    clock,
    input: tape.input,
    snapshot: from?.snapshot,
    inspect:
      onCue &&
      ((seen) => {
        if (seen.type !== '@xstate.actor') return;
        (seen.actorRef as AnyActorRef).on('*', (said: ModeEmitted<unknown>) => {
          if (said.type === 'cue') onCue(said.cue);
        });
      }),
  });
  actor.subscribe({ error: (error) => (failure = { error }) });
  actor.start();
  for (const { owner, id, event, ticksLeft } of from?.timers ?? []) {
    const target = owner.reduce(childOf, actor);
    if (target) actor.system.scheduler.schedule(target, target, event, ticksLeft, id);
  }

  const tick = (): number => start + clock.now();

  function sendInputs(): void {
    for (let next = tape.inputs[sent]; next && next.tick <= tick(); next = tape.inputs[++sent]) {
      if (actor.getSnapshot().status !== 'active') continue;
      const { to, ...event } = next.event;
      (to === undefined ? actor : childOf(actor, to))?.send(event);
    }
    if (failure) throw failure.error;
  }
  sendInputs();

  return {
    actor,
    clock,
    tick,
    step() {
      clock.advance();
      sendInputs();
    },
    keyframe() {
      // The system and the clock both list timers in the order in which they were set.
      const left = clock.pending();
      const timers = Object.values(actor.system.getSnapshot()._scheduledEvents).map(
        ({ target, id, event }, index): Timer => ({
          owner: pathOf(target),
          id,
          event,
          ticksLeft: left[index] ?? 1,
        }),
      );
      return { tick: tick(), inputsSent: sent, snapshot: actor.getPersistedSnapshot(), timers };
    },
  };
}
