import type { TextStore } from '../browser/storage';
import { createStore, type Store } from '../engine/store';
import { decodeText, encode, type Decoded, type Format } from './format';

export interface RecordKind<Value> extends Format<Value> {
  key: string;
  /** What messages call it, as in "your saved settings". */
  label: string;
  initial: Value;
}

export interface SavedRecord<Value> extends Store<Value> {
  /** Changes the latest stored value, which another tab may have written. */
  update: (change: (value: Value) => Value) => void;
}

const NOT_SAVING =
  "This browser's storage is blocked or full, so Hexhand is not saving. You can still play.";

/** A free key under which a damaged save can be set aside. */
export function keyForDamaged(key: string, store: TextStore): string {
  let copy = 1;
  while (store.read(`${key}:damaged-${copy}`) !== null) copy += 1;
  return `${key}:damaged-${copy}`;
}

/** A value kept in `store`. It always works in memory; `report` hears why it is not saved. */
export function openRecord<Value>(
  kind: RecordKind<Value>,
  store: TextStore,
  report: (problem: string) => void,
): SavedRecord<Value> {
  let value = kind.initial;
  let storedText: string | null = null;
  let storedStatus: Decoded<Value>['status'] = 'ok';
  let toldNotSaving = false;

  function tryStorage(access: () => void): void {
    try {
      access();
    } catch {
      if (!toldNotSaving) report(NOT_SAVING);
      toldNotSaving = true;
    }
  }

  function read(): void {
    const text = store.read(kind.key);
    if (text === storedText) return;
    const decoded: Decoded<Value> =
      text === null ? { status: 'ok', value: kind.initial } : decodeText(kind, text);
    storedText = text;
    storedStatus = decoded.status;
    if (decoded.status === 'ok') {
      value = decoded.value;
      return;
    }
    const outlook = decoded.status === 'newer' ? ', so changes will not be saved' : '';
    report(
      `The save with your ${kind.label} cannot be read: ${decoded.cause}. It has been kept${outlook}.`,
    );
  }

  function write(): void {
    if (storedStatus === 'newer') return;
    if (storedStatus === 'damaged' && storedText !== null) {
      store.write(keyForDamaged(kind.key, store), storedText);
    }
    storedStatus = 'ok';
    const text = JSON.stringify(encode(kind, value));
    store.write(kind.key, text);
    storedText = text;
  }

  tryStorage(read);
  const shown = createStore(value);
  store.onChange(() => {
    tryStorage(read);
    shown.set(value);
  });

  return {
    get: shown.get,
    update(change) {
      tryStorage(read);
      const before = value;
      value = change(value);
      if (value !== before) tryStorage(write);
      shown.set(value);
    },
    subscribe: shown.subscribe,
  };
}
