import * as v from 'valibot';

/** A stored format. Its JSON is the value's fields and a `version`. */
export interface Format<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
}

export type Decoded<Value> =
  { status: 'ok'; value: Value } | { status: 'damaged' | 'newer'; cause: string };

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function decode<Value>(format: Format<Value>, data: unknown): Decoded<Value> {
  if (typeof data !== 'object' || data === null) {
    return { status: 'damaged', cause: 'it holds no record' };
  }
  if (!v.is(versioned, data)) return { status: 'damaged', cause: 'it has no version number' };
  if (data.version > format.version) {
    return { status: 'newer', cause: `a newer Hexhand wrote it (version ${data.version})` };
  }
  const parsed = v.safeParse(format.schema, data);
  if (parsed.success) return { status: 'ok', value: parsed.output };
  const field = v.getDotPath(parsed.issues[0]) ?? 'content';
  return { status: 'damaged', cause: `its ${field.slice(0, 40)} is missing or invalid` };
}

export function decodeText<Value>(format: Format<Value>, text: string): Decoded<Value> {
  try {
    return decode(format, JSON.parse(text));
  } catch {
    return { status: 'damaged', cause: 'it is cut off or is not JSON' };
  }
}

export function encode<Value>(format: Format<Value>, value: Value): Value & { version: number } {
  return { version: format.version, ...value };
}
