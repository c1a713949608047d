import * as v from 'valibot';
import { DIRECTIONS } from './directions';

/** Checks data from outside, and gives it a type. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const randomState = v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4));

export const direction = v.picklist(DIRECTIONS);

export function between(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): Schema<number> {
  return v.pipe(between(least, most), v.integer());
}

/** A list in a checkpoint. None that play can make is this long. */
export function listOf<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return v.pipe(v.array(item), v.maxLength(1000));
}

/** The schema of one type of event, for `v.variant('type', ...)`. */
export function event<const Type extends string, const Fields extends v.ObjectEntries = {}>(
  type: Type,
  fields?: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined> }, undefined> {
  return v.object({ type: v.literal(type), ...(fields as Fields) });
}

/** An object whose missing fields are taken from `defaults`. Nest it for partial inner objects. */
export function withDefaults<Value extends object>(
  defaults: NoInfer<Value>,
  fields: { [Name in keyof Value]-?: Schema<Value[Name]> },
): Schema<Value> {
  const entries = Object.entries<Schema<unknown>>(fields).map(([name, field]) => [
    name,
    v.optional(field, defaults[name as keyof Value]),
  ]);
  return v.object(Object.fromEntries(entries)) as Schema<Value>;
}
