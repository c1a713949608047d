import type { Area } from '../model/geometry';
import { walledGround, withTile } from '../model/ground';
import {
  ID_BITS,
  type LayerContent,
  type PictureLayer,
  type Size,
  type TileArt,
} from '../model/picture';
import type { Light, MapObject, TileMap } from '../model/tileMap';
import { createCatalogue, type Catalogue, type Tile, type Tileset } from './catalogue';
import { readCells, type Unpack } from './cells';
import { readColour } from './colours';
import { LIMITS, within } from './limits';
import { readObjects } from './objects';
import { readOutline, type Layer, type Outline, type TileLayer } from './outline';
import { check, linkSchema, tilesetSchema } from './schema';

/** What tile layers are laid on. */
interface Site {
  catalogue: Catalogue;
  grid: Size;
  bounds: Area;
  ground: Uint8Array;
  lights: Light[];
}

/** In cells, whichever way the tile is flipped. */
function reachOf({ size, cut, offset }: TileArt, grid: Size): number {
  const longest = Math.max(size.width, size.height);
  const shift =
    (Math.max(Math.abs(offset.x), Math.abs(offset.y)) * longest) / Math.min(cut.width, cut.height);
  return Math.max(0, Math.ceil((longest + shift) / Math.min(grid.width, grid.height)) - 1);
}

/** Hidden layers count too, since that is where collision is often kept. */
function layTiles({ look, where }: TileLayer, cells: Uint32Array, site: Site): LayerContent {
  const { grid, bounds, ground, lights } = site;
  const { width, height } = bounds;
  const across = Math.round(look.offset.x / grid.width);
  const down = Math.round(look.offset.y / grid.height);
  const used = new Map<number, Tile>();
  let reach = 0;

  function meet(id: number, at: number): Tile {
    const tile = site.catalogue.tile(id);
    const place = `${bounds.x + (at % width)}, ${bounds.y + Math.floor(at / width)}`;
    if (!tile) throw new Error(`${where} has tile ${id} at ${place}, which no tileset has`);
    reach = Math.max(reach, reachOf(tile.art, grid));
    const most = Math.max(reach, Math.ceil(tile.traits.glow / grid.width));
    within(most, LIMITS.reach, 'cells of overhang or glow', `${where}: the tile at ${place}`);
    used.set(id, tile);
    return tile;
  }

  for (let at = 0; at < cells.length; at += 1) {
    const id = (cells[at] ?? 0) & ID_BITS;
    if (id === 0) continue;
    const { traits } = used.get(id) ?? meet(id, at);
    const x = (at % width) + across;
    const y = Math.floor(at / width) + down;
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    ground[y * width + x] = withTile(ground[y * width + x] ?? 0, traits);
    if (traits.glow === 0) continue;
    lights.push({ x: x + 0.5, y: y + 0.5, radius: traits.glow / grid.width });
    within(lights.length, LIMITS.lights, 'glowing tiles or more', where);
  }
  return { kind: 'tiles', cells, reach };
}

/** Makes the world of a map whose tilesets have been found and whose images have been measured. */
export function buildMap(map: Outline, tilesets: readonly Tileset[], unpack?: Unpack): TileMap {
  const grid = { width: map.tilewidth, height: map.tileheight };
  const { bounds, byLayer } = readCells(map, unpack);
  const { width, height } = bounds;
  const origin = { x: bounds.x, y: bounds.y };
  const catalogue = createCatalogue(tilesets, grid);
  const site: Site = {
    catalogue,
    grid,
    bounds,
    ground: new Uint8Array(width * height),
    lights: [],
  };
  const objects: MapObject[] = [];

  function read(layer: Layer): PictureLayer | null {
    const { look } = layer;
    if (layer.type === 'tilelayer') {
      return { ...look, ...layTiles(layer, byLayer.get(layer) ?? new Uint32Array(), site) };
    }
    if (layer.type === 'objectgroup') {
      const { stamps, objects: found } = readObjects(layer, { catalogue, grid, origin });
      objects.push(...found);
      return stamps.length > 0 ? { ...look, kind: 'stamps', stamps } : null;
    }
    if (!layer.image) return null;
    return {
      ...look,
      offset: {
        x: look.offset.x - origin.x * grid.width,
        y: look.offset.y - origin.y * grid.height,
      },
      kind: 'image',
      image: catalogue.imageIndex(layer, layer.where),
      repeatsAcross: layer.repeatx,
      repeatsDown: layer.repeaty,
    };
  }

  const layers = map.layers.flatMap((layer) => {
    const painted = read(layer);
    return painted && layer.visible ? [painted] : [];
  });
  const background = readColour(map.backgroundcolor, map.name);
  return {
    width,
    height,
    origin,
    picture: {
      grid,
      background: background && `rgb(${background.rgb.join(' ')} / ${background.alpha})`,
      order: { leftward: map.renderorder.includes('left'), upward: map.renderorder.includes('up') },
      images: catalogue.images,
      tiles: new Map([...catalogue.tiles].map(([id, { art }]) => [id, art])),
      layers,
    },
    lights: site.lights,
    ground: walledGround(width, site.ground),
    objects,
  };
}

/** Reads a JSON map whose layers are plain lists, with its one tileset. `name` is for messages. */
export function readMap(name: string, mapJson: unknown, tilesetJson: unknown): TileMap {
  const map = readOutline(name, mapJson);
  const { firstgid } = check(linkSchema, map.tilesets[0], name);
  const where = `${name}'s tileset`;
  return buildMap(map, [{ ...check(tilesetSchema, tilesetJson, where), firstgid, where }]);
}
