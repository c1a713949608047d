import * as v from 'valibot';
import { TILE, type Properties } from '../model/tileMap';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const properties = v.pipe(
  v.optional(
    v.array(v.object({ name: v.string(), value: v.union([v.string(), v.number(), v.boolean()]) })),
    [],
  ),
  v.transform((list): Properties =>
    Object.fromEntries(list.map(({ name, value }) => [name, value])),
  ),
);

const points = v.optional(v.array(v.object({ x: v.number(), y: v.number() })));

const object = v.object({
  id: whole,
  type: v.optional(v.string(), ''),
  x: v.number(),
  y: v.number(),
  width: v.optional(v.number(), 0),
  height: v.optional(v.number(), 0),
  polyline: points,
  polygon: points,
  properties,
});

const layer = v.variant('type', [
  v.object({ type: v.literal('tilelayer'), name: v.string(), data: v.array(whole) }),
  v.object({ type: v.literal('objectgroup'), objects: v.array(object) }),
]);

export const mapSchema = v.object({
  orientation: v.literal('orthogonal'),
  width: whole,
  height: whole,
  tilewidth: v.literal(TILE),
  tileheight: v.literal(TILE),
  tilesets: v.strictTuple([v.object({ firstgid: whole })]),
  layers: v.array(layer),
});

export const tilesetSchema = v.object({
  columns: whole,
  tilecount: whole,
  tiles: v.optional(v.array(v.object({ id: whole, properties })), []),
});

export const tileSchema = v.object({
  terrainTag: v.optional(v.pipe(whole, v.maxValue(7)), 0),
  solid: v.optional(v.boolean(), false),
  opaque: v.optional(v.boolean(), false),
  glow: v.optional(whole, 0),
});

export type TiledObject = v.InferOutput<typeof object>;

/** Checks `data`, or throws a message that says where and why it is wrong. */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
  where: string,
): Value {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Error([where, v.getDotPath(issue), issue.message].filter(Boolean).join(': '));
}
