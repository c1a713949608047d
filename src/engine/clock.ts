import { createListeners, type Unsubscribe } from './listeners';

/** The page's clock. It counts whole ticks, and XState actors can run on it. */
export interface Clock {
  setTimeout: (callback: () => void, ticks: number) => number;
  clearTimeout: (id: number) => void;
  now: () => number;
  timerCount: () => number;
  advance: (ticks?: number) => void;
  setFrozen: (frozen: boolean) => void;
  /** False when ticking would change nothing, so the display need not be asked for frames. */
  isBusy: () => boolean;
  /** Runs after each tick's timers. */
  onTick: (listener: () => void) => Unsubscribe;
  /** Runs when the clock may have turned busy. */
  onWake: (listener: () => void) => Unsubscribe;
}

export function createClock(): Clock {
  const timers = new Map<number, { due: number; callback: () => void }>();
  const ticked = createListeners();
  const woken = createListeners();
  let now = 0;
  let lastId = 0;
  let frozen = false;

  function tick(): void {
    now += 1;
    for (const [id, timer] of timers) {
      if (timer.due > now) continue;
      timers.delete(id);
      timer.callback();
    }
    ticked.notify();
  }

  return {
    setTimeout(callback, ticks) {
      lastId += 1;
      timers.set(lastId, { due: now + Math.max(1, ticks), callback });
      woken.notify();
      return lastId;
    },
    clearTimeout(id) {
      timers.delete(id);
    },
    now: () => now,
    timerCount: () => timers.size,
    advance(ticks = 1) {
      for (let done = 0; done < ticks; done += 1) if (!frozen) tick();
    },
    setFrozen(value) {
      frozen = value;
      woken.notify();
    },
    isBusy: () => !frozen && timers.size > 0,
    onTick: ticked.add,
    onWake: woken.add,
  };
}
