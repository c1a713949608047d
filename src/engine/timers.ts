import type { AnyActorRef, AnyEventObject } from 'xstate';

/** A delayed event. `Actor` is an actor in a running game, and the path to it in a saved one. */
export interface Timer<Actor> {
  source: Actor;
  target: Actor;
  id: string | undefined;
  event: AnyEventObject;
  /** The tick at which it fires. */
  due: number;
}

export interface Timers {
  /** In the order in which they were set, which is the order in which they fire within a tick. */
  pending: Set<Timer<AnyActorRef>>;
  /** Takes the place of XState's own scheduler, whose timers cannot be read or saved. */
  scheduler: AnyActorRef['system']['scheduler'];
  /** Sends the events that are due, and returns whether there were any. */
  fire: () => boolean;
}

export function createTimers(now: () => number): Timers {
  const pending = new Set<Timer<AnyActorRef>>();

  function cancel(source: AnyActorRef, id?: string): void {
    for (const timer of pending) {
      if (timer.source === source && (id === undefined || timer.id === id)) pending.delete(timer);
    }
  }

  return {
    pending,
    scheduler: {
      schedule(source, target, event, ticks, id) {
        pending.add({ source, target, id, event, due: now() + Math.max(1, ticks) });
      },
      cancel,
      cancelAll: (source) => cancel(source),
    },
    fire() {
      let hasFired = false;
      for (const timer of pending) {
        if (timer.due > now()) continue;
        pending.delete(timer);
        timer.target.send(timer.event);
        hasFired = true;
      }
      return hasFired;
    },
  };
}
