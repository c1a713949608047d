import type { Area, Point } from '../model/geometry';
import { ID_BITS, type Size, type Stamp } from '../model/picture';
import type { MapObject } from '../model/tileMap';
import type { Catalogue, Tile } from './catalogue';
import type { ObjectLayer } from './outline';
import type { TiledObject } from './schema';

/** What is needed to place an object. `origin` is in tiles. */
export interface Setting {
  catalogue: Catalogue;
  grid: Size;
  origin: Point;
}

function tileOf(
  { gid = 0, id }: TiledObject,
  { where }: ObjectLayer,
  catalogue: Catalogue,
): Tile | undefined {
  if ((gid & ID_BITS) === 0) return undefined;
  const tile = catalogue.tile(gid & ID_BITS);
  if (tile) return tile;
  throw new Error(`${where}: object ${id} shows tile ${gid & ID_BITS}, which no tileset has`);
}

/** Measured from the object's position, before it is turned. */
function boxOf(object: TiledObject, tile: Tile | undefined): Area {
  const width = object.width || (tile?.art.cut.width ?? 0);
  const height = object.height || (tile?.art.cut.height ?? 0);
  const { x, y } = tile?.anchor ?? { x: 0, y: 0 };
  return { x: -x * width, y: -y * height, width, height };
}

function turned({ x, y }: Point, radians: number): Point {
  if (radians === 0) return { x, y };
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  // Rounded, or a quarter turn would leave an edge a hair inside the next tile.
  const tidy = (length: number): number => Math.round(length * 1000) / 1000;
  return { x: tidy(x * cos - y * sin), y: tidy(x * sin + y * cos) };
}

/** A layer's objects, and the tiles that some of them show in the order that they are painted. */
export function readObjects(
  layer: ObjectLayer,
  { catalogue, grid, origin }: Setting,
): { objects: MapObject[]; stamps: Stamp[] } {
  const stamps: Stamp[] = [];
  const objects = layer.objects.map((object): MapObject => {
    const { id = 0, x = 0, y = 0, gid = 0, rotation = 0, polygon, polyline } = object;
    const tile = tileOf(object, layer, catalogue);
    const box = boxOf(object, tile);
    const pivot = { x: x - origin.x * grid.width, y: y - origin.y * grid.height };
    const radians = (rotation * Math.PI) / 180;
    if (tile && object.visible !== false)
      stamps.push({ objectId: id, cell: gid, pivot, box, radians });

    function inTiles(point: Point): Point {
      const { x: across, y: down } = turned(point, radians);
      return {
        x: (pivot.x + layer.look.offset.x + across) / grid.width,
        y: (pivot.y + layer.look.offset.y + down) / grid.height,
      };
    }
    const corners = [box.x, box.x + box.width].flatMap((edge) =>
      [box.y, box.y + box.height].map((level) => inTiles({ x: edge, y: level })),
    );
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    return {
      id,
      name: object.name ?? '',
      kind: object.type || object.class || (tile?.kind ?? ''),
      x: Math.min(...xs),
      y: Math.min(...ys),
      width: Math.max(...xs) - Math.min(...xs),
      height: Math.max(...ys) - Math.min(...ys),
      properties: { ...tile?.properties, ...object.properties },
      points: (polygon ?? polyline ?? []).map(inTiles),
      closed: polygon !== undefined,
    };
  });
  if (layer.draworder !== 'index') stamps.sort((a, b) => a.pivot.y - b.pivot.y);
  return { objects, stamps };
}
