import type { RecordKind, SavedRecord } from './record';

/** A record that travels in a saves file. */
export interface Portable<Value = unknown> {
  kind: RecordKind<Value>;
  record: SavedRecord<Value>;
  /** A few words by which a player can tell one save from another. */
  describe: (value: Value) => string;
}

/** Forgets the value's type, so that records can share a list. Only its own schema feeds it. */
export function portable<Value>(
  kind: RecordKind<Value>,
  record: SavedRecord<Value>,
  describe: (value: Value) => string,
): Portable {
  return { kind, record, describe } as Portable;
}

/** Checked values, by their kind's key. */
export type SaveSet = ReadonlyMap<string, unknown>;
