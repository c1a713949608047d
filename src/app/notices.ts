import { createStore, type Store } from '../engine/store';

/** Problems that the player should know about. */
export interface Notices extends Store<readonly string[]> {
  add: (text: string) => void;
  clear: () => void;
}

export function createNotices(): Notices {
  const texts = createStore<readonly string[]>([]);
  return {
    ...texts,
    add: (text) => texts.set([...new Set([...texts.get(), text])]),
    clear: () => texts.set([]),
  };
}
