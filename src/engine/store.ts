import { createListeners, type Unsubscribe } from './listeners';

/** A value that changes. `get` returns the same object until it does. */
export interface Store<Value> {
  get: () => Value;
  subscribe: (listener: () => void) => Unsubscribe;
}

export interface WritableStore<Value> extends Store<Value> {
  set: (value: Value) => void;
}

export function createStore<Value>(initial: Value): WritableStore<Value> {
  const changed = createListeners();
  let value = initial;
  return {
    get: () => value,
    subscribe: changed.add,
    set(next) {
      if (next === value) return;
      value = next;
      changed.notify();
    },
  };
}

/**
 * Follows one part of a store, or returns `undefined` if that part is missing now. If the part goes
 * later, its last value stays, so that a screen can still show it while fading out.
 */
export function partOf<Whole, Part>(
  whole: Store<Whole>,
  select: (value: Whole) => Part | undefined,
): Store<Part> | undefined {
  const first = select(whole.get());
  if (first === undefined) return undefined;
  let last: Part = first;
  return { get: () => (last = select(whole.get()) ?? last), subscribe: whole.subscribe };
}
