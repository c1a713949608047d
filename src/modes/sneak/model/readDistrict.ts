import * as v from 'valibot';
import { DIRECTIONS } from '../../../engine/directions';
import { tileUnder, type Area, type Point } from '../../../world/model/geometry';
import type { MapObject, TileMap } from '../../../world/model/tileMap';
import { check } from '../../../world/tiled/schema';
import {
  groundAround,
  type Layout,
  type Pickup,
  type Post,
  type Stop,
  type Trigger,
} from './district';
import { parseScript } from './script';

const PATROL_WAIT_TICKS = 40;
const SENTRY_WAIT_TICKS = 120;

const guardSchema = v.object({
  route: v.optional(v.number()),
  wait: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  facing: v.pipe(
    v.optional(v.string(), 'down'),
    v.transform((list) => list.split(',').map((word) => word.trim().toLowerCase())),
    v.array(v.picklist(DIRECTIONS)),
  ),
});

const triggerSchema = v.object({ script: v.string(), once: v.optional(v.boolean(), true) });

/** Every tile that an object touches. */
function areaUnder(object: Area): Area {
  const { x, y } = tileUnder(object);
  return {
    x,
    y,
    width: Math.max(1, Math.ceil(object.x + object.width) - x),
    height: Math.max(1, Math.ceil(object.y + object.height) - y),
  };
}

/** A polygon is a loop; a polyline is walked there and back. */
function stopsAlong({ points, closed }: MapObject): Stop[] {
  const wayBack = closed ? [] : points.slice(1, -1).toReversed();
  return [...points, ...wayBack].map((point) => ({ tile: tileUnder(point) }));
}

/** Finds a district in a map's objects. `name` is for messages. */
export function readDistrict(name: string, map: TileMap): Layout {
  const all = (kind: string): MapObject[] => map.objects.filter((object) => object.kind === kind);
  const where = ({ kind, id }: MapObject): string => `${name}: ${kind} ${id}`;

  function required(kind: string): MapObject {
    const [object] = all(kind);
    if (!object) throw new Error(`${name} has no object of class "${kind}"`);
    return object;
  }

  function freeTile(object: MapObject, point: Point = object): Point {
    const { x, y } = tileUnder(point);
    if (map.ground.isSolid(x, y))
      throw new Error(`${where(object)} needs the solid tile ${x}, ${y}`);
    return { x, y };
  }

  function readPost(guard: MapObject): Post {
    const { route: routeId, wait, facing } = check(guardSchema, guard.properties, where(guard));
    const start = freeTile(guard);
    const route = all('route').find(({ id }) => id === routeId);
    route?.points.forEach((point) => freeTile(route, point));
    const watch = routeId ? [] : facing.map((way) => ({ tile: start, facing: way }));
    const [first, ...rest] = route ? stopsAlong(route) : watch;
    if (!first) throw new Error(`${where(guard)}: object ${routeId} is not a route`);
    const waitTicks = wait ?? (route ? PATROL_WAIT_TICKS : SENTRY_WAIT_TICKS);
    return { start, stops: [first, ...rest], waitTicks };
  }

  function readTrigger(trigger: MapObject): Trigger {
    const { script, once } = check(triggerSchema, trigger.properties, where(trigger));
    const lines = parseScript(script, where(trigger));
    for (const line of lines) if (line.do === 'teleport') freeTile(trigger, line);
    return { id: trigger.id, area: areaUnder(trigger), once, script: lines };
  }

  const pickups = (kind: Pickup['kind']): Pickup[] =>
    all(kind).map((object) => ({ id: object.id, kind, tile: freeTile(object) }));
  const [gambler = null] = all('gambler').map(tileUnder);
  const [backDoor = null] = all('back-door').map((object) => freeTile(object));

  return {
    map,
    ground: groundAround(map, [gambler]),
    spawn: freeTile(required('spawn')),
    backDoor,
    exit: areaUnder(required('exit')),
    posts: all('guard').map(readPost),
    pickups: [...pickups('coin'), ...pickups('tea')],
    triggers: all('trigger').map(readTrigger),
    gambler,
    clearings: all('clearing').map(areaUnder),
  };
}
