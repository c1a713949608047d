import { NO_EXIT, readDistrict, type District, type Layout } from '../../modes/sneak';
import {
  contains,
  isSame,
  middleOf,
  tileUnder,
  type Area,
  type Point,
} from '../../world/model/geometry';
import type { MapObject, TileMap } from '../../world/model/tileMap';
import { typed } from '../../world/tiled/catalogue';
import { within } from '../../world/tiled/limits';
import { regionsOf } from './regions';

/** A designer's map as a district, however unfinished. */
export interface Draft {
  district: District;
  /** What to add or mend. */
  notes: readonly string[];
}

/** Each is moved or shown on every tick. */
const MOST_PIECES = { guard: 200, coin: 1000, tea: 1000, trigger: 1000 } as const;
const MOST_FAULTS = 5;
/** The game draws these itself, so a tile that stands for one is left out of the picture. */
const SPRITES = ['spawn', 'guard', 'coin', 'tea', 'gambler'];

/** Forgives capitals, a name in place of a class, and numbers typed as strings. */
function tidied(object: MapObject): MapObject {
  const kind = (object.kind || object.name).trim().toLowerCase();
  return { ...object, kind, properties: typed(object.properties, ['route', 'wait', 'once']) };
}

function prepared(map: TileMap): TileMap {
  const objects = map.objects.map(tidied);
  const drawn = new Set(objects.filter(({ kind }) => SPRITES.includes(kind)).map(({ id }) => id));
  const layers = map.picture.layers.map((layer) =>
    layer.kind === 'stamps'
      ? { ...layer, stamps: layer.stamps.filter(({ objectId }) => !drawn.has(objectId)) }
      : layer,
  );
  return { ...map, objects, picture: { ...map.picture, layers } };
}

/** The first tile of the map, in reading order, that is inside `area` and passes `test`. */
function findTile(
  map: TileMap,
  test: (x: number, y: number) => boolean,
  area?: Area,
): Point | undefined {
  const { x: left, y: top, width, height } = area ?? { ...map, x: 0, y: 0 };
  for (let y = Math.max(0, top); y < Math.min(map.height, top + height); y += 1) {
    for (let x = Math.max(0, left); x < Math.min(map.width, left + width); x += 1) {
      if (test(x, y)) return { x, y };
    }
  }
  return undefined;
}

function firstFreeTile(name: string, map: TileMap): Point {
  const exit = map.objects.find(({ kind }) => kind === 'exit') ?? NO_EXIT;
  const people = map.objects.filter(({ kind }) => kind === 'guard' || kind === 'gambler');
  const taken = [exit, ...people.slice(0, MOST_PIECES.guard + 1)].map(middleOf).map(tileUnder);
  if (exit === NO_EXIT) taken.shift();
  const isOpen = (x: number, y: number): boolean => !map.ground.isSolid(x, y);
  const isFree = (x: number, y: number): boolean =>
    isOpen(x, y) &&
    !contains(exit, { x: x + 0.5, y: y + 0.5 }) &&
    !taken.some((tile) => isSame(tile, { x, y }));
  const tile = findTile(map, isFree) ?? findTile(map, isOpen);
  if (!tile) throw new Error(`${name} has no tile to stand on: every one is solid`);
  return tile;
}

function adviceOn(layout: Layout, regionAt: (tile: Point) => number): string[] {
  const { map, exit, spawn, posts, triggers } = layout;
  const { ground, origin } = map;
  const advice: string[] = [];
  if (!findTile(map, (x, y) => ground.tagAt(x, y) !== 0)) {
    advice.push('No terrain tags. Give tiles an int property terrainTag: 1 is half cover, 2 full.');
  }
  if (!findTile(map, ground.isSolid)) {
    advice.push('No walls. Give tiles the bool properties solid and opaque.');
  }
  const teleports = triggers.some(({ script }) => script.some((line) => line.do === 'teleport'));
  if (exit === NO_EXIT) advice.push('No exit. Add a rectangle of class exit.');
  else if (!teleports && !findTile(map, (x, y) => regionAt({ x, y }) === regionAt(spawn), exit)) {
    advice.push('No way leads from her start to the exit.');
  }
  const stuck = posts.find(({ start, stops }) =>
    stops.some(({ tile }) => regionAt(tile) !== regionAt(start)),
  );
  if (stuck) {
    const place = `${stuck.start.x + origin.x}, ${stuck.start.y + origin.y}`;
    advice.push(`The guard at ${place} cannot reach all of his route.`);
  }
  return advice;
}

export function draftOf(name: string, original: TileMap): Draft {
  const map = prepared(original);
  for (const [kind, most] of Object.entries(MOST_PIECES)) {
    const count = map.objects.filter((object) => object.kind === kind).length;
    within(count, most, `objects of class ${kind}`, name);
  }

  const notes: string[] = [];
  const faults: string[] = [];
  const layout = readDistrict(name, map, {
    onFault: (message) => faults.push(`Left out: ${message.replace(`${name}: `, '')}.`),
    spareSpawn() {
      notes.push('No spawn, so she starts on the first free tile. Add a point of class spawn.');
      return firstFreeTile(name, map);
    },
  });
  const regionAt = regionsOf(layout.ground, map);
  notes.push(...adviceOn(layout, regionAt), ...faults.slice(0, MOST_FAULTS));
  if (faults.length > MOST_FAULTS)
    notes.push(`${faults.length - MOST_FAULTS} more objects are left out.`);

  const areJoined = (from: Point, to: Point): boolean => regionAt(from) === regionAt(to);
  const ground = { ...layout.ground, areJoined };
  return {
    district: { ...layout, ground, id: 'town', title: name, background: 'town', tune: null },
    notes,
  };
}
