import { layeredGround } from '../model/ground';
import { TILE, type Light, type MapObject, type TileMap } from '../model/tileMap';
import { check, mapSchema, tileSchema, tilesetSchema, type TiledObject } from './schema';

function readObject(object: TiledObject): MapObject {
  const { id, type, x, y, width, height, polygon, polyline, properties } = object;
  return {
    id,
    kind: type,
    x: x / TILE,
    y: y / TILE,
    width: width / TILE,
    height: height / TILE,
    properties,
    points: (polygon ?? polyline ?? []).map((point) => ({
      x: (x + point.x) / TILE,
      y: (y + point.y) / TILE,
    })),
    closed: polygon !== undefined,
  };
}

/** Reads a finite Tiled JSON map with one tileset and uncompressed layers. `name` is for messages. */
export function readMap(name: string, mapJson: unknown, tilesetJson: unknown): TileMap {
  const { width, height, tilesets, layers } = check(mapSchema, mapJson, name);
  const { columns, tilecount, tiles } = check(tilesetSchema, tilesetJson, `${name}'s tileset`);
  const traits = new Map(
    tiles.map(({ id, properties }) => [id, check(tileSchema, properties, `${name}'s tile ${id}`)]),
  );

  const tileLayers = layers
    .filter((layer) => layer.type === 'tilelayer')
    .map((layer) => {
      const cells = layer.data.map((gid) => (gid === 0 ? -1 : gid - tilesets[0].firstgid));
      const where = `${name}: layer "${layer.name}"`;
      if (cells.length !== width * height) throw new Error(`${where} is not ${width}x${height}`);
      if (cells.some((tile) => tile >= tilecount)) {
        throw new Error(`${where} has a tile that is flipped or is not in the tileset`);
      }
      return cells;
    });

  const lights = tileLayers.flatMap((cells) =>
    cells.flatMap((tile, cell): Light[] => {
      const glow = traits.get(tile)?.glow;
      if (!glow) return [];
      return [{ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5, radius: glow / TILE }];
    }),
  );

  return {
    width,
    height,
    layers: tileLayers,
    tileset: { columns, rows: Math.ceil(tilecount / columns) },
    lights,
    ground: layeredGround(width, height, (cell) =>
      tileLayers.flatMap((cells) => traits.get(cells[cell] ?? -1) ?? []),
    ),
    objects: layers.flatMap((layer) => ('objects' in layer ? layer.objects.map(readObject) : [])),
  };
}
