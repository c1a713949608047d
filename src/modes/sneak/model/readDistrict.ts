import * as v from 'valibot';
import { DIRECTIONS } from '../../../engine/directions';
import { between, whole } from '../../../engine/fields';
import { MOST_ALERT } from '../../../rules/alert';
import { SHAPES } from '../../../rules/janken';
import {
  contains,
  isSame,
  middleOf,
  pointsIn,
  tileUnder,
  type Point,
  type Zone,
} from '../../../world/model/geometry';
import { withSolid } from '../../../world/model/ground';
import { zoneOf } from '../../../world/model/shapes';
import type { MapObject, TileMap } from '../../../world/model/tileMap';
import { check } from '../../../world/tiled/schema';
import {
  NO_EXIT,
  type Banner,
  type Hint,
  type Lantern,
  type Layout,
  type Pickup,
  type Post,
  type Stop,
  type Trigger,
} from './district';
import { GUARD_CLASSES, keepsPost } from './guards/classes';
import type { GuardKindName } from './guards/kinds';
import { parseScript } from './script';

const PATROL_WAIT_TICKS = 40;
const SENTRY_WAIT_TICKS = 120;

/** These three are in tiles. */
export const DEFAULT_LANTERN_RADIUS = 3.5;
const WIDEST_LANTERN = 12;
const LARGEST_BANNER = 16;
/** A hint stays up, so it must leave the street in view. */
const LONGEST_HINT = 120;

const guardSchema = v.object({
  route: v.optional(v.number()),
  wait: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  wakes: v.optional(whole(0, MOST_ALERT)),
  facing: v.pipe(
    v.optional(v.string(), 'down'),
    v.transform((list) => list.split(',').map((word) => word.trim().toLowerCase())),
    v.array(v.picklist(DIRECTIONS)),
  ),
});

const shape = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(SHAPES));
const tokenSchema = v.object({ shape });
const hintSchema = v.object({ shape, text: v.pipe(v.string(), v.trim()) });
const lanternSchema = v.object({
  radius: v.optional(between(1, WIDEST_LANTERN), DEFAULT_LANTERN_RADIUS),
});
const triggerSchema = v.object({ script: v.string(), once: v.optional(v.boolean(), true) });

/** A polygon is a loop; a polyline is walked there and back. */
function stopsAlong({ points, closed }: MapObject): Stop[] {
  const wayBack = closed ? [] : points.slice(1, -1).toReversed();
  return [...points, ...wayBack].map((point) => ({ tile: tileUnder(point) }));
}

/** Lets a map that is not finished be played. */
export interface Leniency {
  /** Told of each faulty object, which is then left out. */
  onFault: (message: string, object: MapObject) => void;
  /** Where the player starts, whatever spawns the map has. */
  spawn: Point;
}

/** Finds a district in a map's objects. `name` is for messages. */
export function readDistrict(name: string, map: TileMap, leniency?: Leniency): Layout {
  const { origin } = map;
  const all = (kind: string): MapObject[] => map.objects.filter((object) => object.kind === kind);
  const where = ({ kind, id }: MapObject): string => `${name}: ${kind} ${id}`;
  const areaUnder = ({ shape }: MapObject): Zone => zoneOf(shape, map);

  const routes = new Map(all('route').map((route) => [route.id, route]));

  function each<Thing>(kind: string, read: (object: MapObject) => Thing): Thing[] {
    return all(kind).flatMap((object) => {
      try {
        return [read(object)];
      } catch (fault) {
        if (!leniency || !(fault instanceof Error)) throw fault;
        leniency.onFault(fault.message, object);
        return [];
      }
    });
  }

  function missing(kind: string): never {
    throw new Error(`${name} has no object of class "${kind}"`);
  }

  function freeTile(object: MapObject, point: Point = middleOf(object)): Point {
    const { x, y } = tileUnder(point);
    if (!map.ground.isSolid(x, y)) return { x, y };
    const tile = `tile ${x + origin.x}, ${y + origin.y}`;
    const isOnMap = x >= 0 && y >= 0 && x < map.width && y < map.height;
    const fault = isOnMap ? `needs the solid ${tile}` : `needs ${tile}, which is off the map`;
    throw new Error(`${where(object)} ${fault}`);
  }

  function readPost(guard: MapObject, kind: GuardKindName): Post {
    const { wait, facing, wakes, ...orders } = check(guardSchema, guard.properties, where(guard));
    const routeId = keepsPost(kind) ? undefined : orders.route;
    const start = freeTile(guard);
    const route = routeId ? routes.get(routeId) : undefined;
    route?.points.forEach((point) => freeTile(route, point));
    const watch = routeId ? [] : facing.map((way) => ({ tile: start, facing: way }));
    const [first, ...rest] = route ? stopsAlong(route) : watch;
    if (!first) throw new Error(`${where(guard)}: object ${routeId} is not a route`);
    const waitTicks = wait ?? (route ? PATROL_WAIT_TICKS : SENTRY_WAIT_TICKS);
    const post: Post = { start, stops: [first, ...rest], waitTicks };
    return { ...post, ...(kind !== 'watchman' && { kind }), ...(wakes && { wakes }) };
  }

  function readToken(token: MapObject): Pickup {
    const { shape: kind } = check(tokenSchema, token.properties, where(token));
    return { id: token.id, kind, tile: freeTile(token) };
  }

  function readLantern(lantern: MapObject): Lantern {
    const { radius } = check(lanternSchema, lantern.properties, where(lantern));
    return { id: lantern.id, tile: freeTile(lantern), radius };
  }

  function readBanner(banner: MapObject): Banner {
    // A shape that is far too large is not traced.
    const area = Math.max(banner.width, banner.height) <= LARGEST_BANNER + 1 && areaUnder(banner);
    if (!area || area.width * area.height > LARGEST_BANNER) {
      const limit = `the box round a banner may touch ${LARGEST_BANNER} tiles`;
      throw new Error(`${where(banner)} is too large: ${limit}`);
    }
    const tiles = pointsIn(area).filter(
      (tile) => contains(area, tile) && !map.ground.isSolid(tile.x, tile.y),
    );
    if (tiles.some((tile) => isSame(tile, spawn))) {
      throw new Error(`${where(banner)} hangs over the player's start`);
    }
    return { id: banner.id, tiles: tiles.length > 0 ? tiles : [freeTile(banner)] };
  }

  function readHint(hint: MapObject): Hint {
    const { shape: wanted, text } = check(hintSchema, hint.properties, where(hint));
    if (text === '' || text.length > LONGEST_HINT) {
      const demand = `text must have 1 to ${LONGEST_HINT} characters, but has ${text.length}`;
      throw new Error(`${where(hint)}: ${demand}`);
    }
    return { id: hint.id, area: areaUnder(hint), shape: wanted, line: text };
  }

  function readTrigger(trigger: MapObject): Trigger {
    const { script, once } = check(triggerSchema, trigger.properties, where(trigger));
    const lines = parseScript(script, where(trigger)).map((line) =>
      line.do === 'teleport' ? { ...line, x: line.x - origin.x, y: line.y - origin.y } : line,
    );
    for (const line of lines) if (line.do === 'teleport') freeTile(trigger, line);
    return { id: trigger.id, area: areaUnder(trigger), once, script: lines };
  }

  const pickups = (kind: Pickup['kind']): Pickup[] =>
    each(kind, (object) => ({ id: object.id, kind, tile: freeTile(object) }));
  const [gambler = null] = all('gambler').map(middleOf).map(tileUnder);
  const [backDoor = null] = each('back-door', freeTile);
  const [spawn = missing('spawn')] = leniency ? [leniency.spawn] : each('spawn', freeTile);
  const [exit = leniency ? NO_EXIT : missing('exit')] = each('exit', areaUnder);
  const [teaSeller] = each('tea-seller', freeTile);
  const traders = [gambler, teaSeller].flatMap((tile) => tile ?? []);
  const posts = [...GUARD_CLASSES].flatMap(([called, kind]) =>
    each(called, (guard) => readPost(guard, kind)),
  );
  const [tokens, lanterns, banners] = [
    each('token', readToken),
    each('lantern', readLantern),
    each('banner', readBanner),
  ];

  return {
    map,
    ground: withSolid(map.ground, traders),
    spawn,
    backDoor,
    exit,
    posts,
    pickups: [...pickups('coin'), ...pickups('tea'), ...tokens],
    triggers: each('trigger', readTrigger),
    gambler,
    teaSeller,
    clearings: all('clearing').map(areaUnder),
    lanterns,
    banners,
    hints: each('hint', readHint),
    hasTricks:
      tokens.length + lanterns.length + banners.length > 0 ||
      posts.some(({ kind, wakes }) => kind ?? wakes),
  };
}
