import { createListeners, type Unsubscribe } from '../engine/listeners';

/** Problems that the player should know about. */
export interface Notices {
  get: () => readonly string[];
  add: (text: string) => void;
  clear: () => void;
  subscribe: (listener: () => void) => Unsubscribe;
}

export function createNotices(): Notices {
  const changed = createListeners();
  let texts: readonly string[] = [];

  function set(next: readonly string[]): void {
    texts = next;
    changed.notify();
  }

  return {
    get: () => texts,
    add: (text) => set([...new Set([...texts, text])]),
    clear: () => set([]),
    subscribe: changed.add,
  };
}
