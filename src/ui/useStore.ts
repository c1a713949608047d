import { useSyncExternalStoreWithSelector } from 'use-sync-external-store/shim/with-selector';
import type { Store } from '../engine/store';

/** Reads a store, or a part of it, and renders again only when what it read has changed. */
export function useStore<Value, Part = Value>(
  store: Store<Value>,
  select: (value: Value) => Part = (value) => value as unknown as Part,
  isEqual?: (before: Part, after: Part) => boolean,
): Part {
  return useSyncExternalStoreWithSelector(store.subscribe, store.get, null, select, isEqual);
}
