import { createContext, use, useSyncExternalStore } from 'react';
import type { Unsubscribe } from '../engine/listeners';
import type { App } from './createApp';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('useApp needs an AppContext above it');
  return app;
}

export function useStored<Value>(store: {
  get: () => Value;
  subscribe: (listener: () => void) => Unsubscribe;
}): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
