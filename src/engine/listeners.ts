export type Unsubscribe = () => void;

export interface Listeners<Value> {
  add: (listener: (value: Value) => void) => Unsubscribe;
  notify: (value: Value) => void;
}

export function createListeners<Value = void>(): Listeners<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify(value) {
      for (const listener of listeners) listener(value);
    },
  };
}
