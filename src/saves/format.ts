import * as v from 'valibot';
import type { Schema } from '../engine/fields';
import { migrate, versionOf, type Migration } from '../engine/migrate';

/** A stored format. Its JSON is the value's fields and a `version`. */
export interface Format<Value> {
  /** One for each version after the first. Each needs a frozen fixture of the version before it. */
  migrations?: readonly Migration[];
  /** The schema of the latest version. */
  schema: Schema<Value>;
  /** What the game calls the field at this path, for a message about it. */
  nameOf?: (path: readonly string[]) => string | undefined;
}

export type Decoded<Value> =
  | { status: 'ok'; value: Value }
  | { status: 'damaged' | 'newer'; cause: string };

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function decode<Value>(format: Format<Value>, data: unknown): Decoded<Value> {
  if (typeof data !== 'object' || data === null) {
    return { status: 'damaged', cause: 'it holds no record' };
  }
  if (!v.is(versioned, data)) return { status: 'damaged', cause: 'it has no version number' };
  if (data.version > versionOf(format)) {
    return { status: 'newer', cause: `a newer Hexhand wrote it (version ${data.version})` };
  }
  let latest: unknown;
  try {
    latest = migrate(data, data.version, format.migrations);
  } catch {
    return { status: 'damaged', cause: `it is not a whole record of version ${data.version}` };
  }
  const parsed = v.safeParse(format.schema, latest);
  if (parsed.success) return { status: 'ok', value: parsed.output };
  const name = format.nameOf?.(v.getDotPath(parsed.issues[0])?.split('.') ?? []);
  const part = name ? `its value for "${name}"` : 'a part of it';
  return { status: 'damaged', cause: `${part} is missing or invalid` };
}

export function decodeText<Value>(format: Format<Value>, text: string): Decoded<Value> {
  try {
    return decode(format, JSON.parse(text));
  } catch {
    return { status: 'damaged', cause: 'it is cut off or is not JSON' };
  }
}

export function encode<Value>(format: Format<Value>, value: Value): Value & { version: number } {
  return { version: versionOf(format), ...value };
}
