import type { App } from '../app/createApp';
import type { Scene } from '../app/scene';
import { createStore, type Store } from '../engine/store';
import { TICKS_PER_SECOND } from '../engine/ticks';
import type { Watch } from './watch';

/** Pauses and steps the page's clock. */
export interface ClockControls {
  isPaused: Store<boolean>;
  setPaused: (isPaused: boolean) => void;
  /** Pauses, and plays one tick. */
  step: () => void;
  /** Pauses, and plays until a machine or a guard changes state. */
  stepToChange: () => void;
}

/** No press plays more ticks than this. */
const LONGEST_RUN = 10 * TICKS_PER_SECOND;

export function isInRoom({ actor }: App): boolean {
  return actor.getSnapshot().context.scene?.name === 'room';
}

export function createClockControls(app: App, watch: Watch, signal: AbortSignal): ClockControls {
  const { actor, clock, isHeld } = app;
  const isPaused = createStore(false);
  let afterGame: Scene | undefined;

  /** A pause lets the curtain close for a scene that was asked for, but not at a game's end. */
  function isLeavingOnRequest(): boolean {
    const snapshot = actor.getSnapshot();
    return snapshot.matches('leaving') && snapshot.context.destination !== afterGame;
  }

  function setPaused(wanted: boolean): void {
    isPaused.set(wanted && !isInRoom(app));
    isHeld.set(isPaused.get() && !isLeavingOnRequest());
  }

  /** Returns false if the game's own pause menu is open, or no timer is pending. */
  function tick(): boolean {
    isHeld.set(false);
    const isBusy = clock.isBusy();
    clock.advance();
    setPaused(true);
    return isBusy;
  }

  function runUntil(isDone: () => boolean): void {
    if (isInRoom(app)) return;
    setPaused(true);
    for (let ticks = 0; ticks < LONGEST_RUN; ticks += 1) if (!tick() || isDone()) return;
  }

  const subscriptions = [
    actor.on('concluded', ({ next }) => (afterGame = next)),
    actor.subscribe(() => setPaused(isPaused.get())),
  ];
  signal.addEventListener('abort', () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
    isHeld.set(false);
  });

  return {
    isPaused,
    setPaused,
    step() {
      const session = actor.getSnapshot().context.game?.session;
      const before = session?.tick;
      // After a reload the page counts the player in, and the game's next tick lies beyond that.
      runUntil(() => !session?.isBusy || session.tick !== before);
    },
    stepToChange() {
      const before = watch.changeCount();
      runUntil(() => watch.changeCount() > before);
    },
  };
}
