import type { Area, Point } from '../model/geometry';
import type { TileTraits } from '../model/ground';
import type { MapImage, Size, TileArt } from '../model/picture';
import type { Properties } from '../model/tileMap';
import { readColour } from './colours';
import { check, tileSchema, type Pictured, type TiledTileset } from './schema';

/** A tileset as one map numbers it. */
export interface Tileset extends TiledTileset {
  firstgid: number;
  /** Its file, for messages. */
  where: string;
}

export interface Tile {
  art: TileArt;
  traits: TileTraits & { glow: number };
  /** An object made from the tile has this class and these properties, unless it says otherwise. */
  kind: string;
  properties: Properties;
  /** The point that such an object's position names, in shares of its size. */
  anchor: Point;
}

/** Finds tiles and images, and lists those that were asked for. */
export interface Catalogue {
  tile: (id: number) => Tile | undefined;
  imageIndex: (owner: Pictured, where: string) => number;
  tiles: Map<number, Tile>;
  images: MapImage[];
}

type Entry = TiledTileset['tiles'][number];

/** A new property is a string until its type is changed, so "2" and "true" count too. */
export function typed(properties: Properties, names: readonly string[]): Properties {
  const result = { ...properties };
  for (const name of names) {
    const value = properties[name];
    if (typeof value !== 'string') continue;
    const word = value.trim().toLowerCase();
    if (word === '') result[name] = undefined;
    else if (word === 'true' || word === 'false') result[name] = word === 'true';
    else if (/^\d+$/.test(word)) result[name] = Number(word);
  }
  return result;
}

function anchorOf(alignment = 'unspecified'): Point {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (start: string, end: string): number =>
    0.5 + (Number(alignment.includes(end)) - Number(alignment.includes(start))) / 2;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** Like Tiled, this counts the columns in the image and does not trust the file's figure. */
function cutFromSheet(tileset: Tileset, id: number): Area | undefined {
  const { tilewidth: width, tileheight: height, margin, spacing } = tileset;
  const fit = (length = 0, tile: number): number =>
    tile > 0 ? Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing))) : 0;
  const columns = fit(tileset.imagewidth, width);
  if (id >= columns * fit(tileset.imageheight, height)) return undefined;
  const x = margin + (id % columns) * (width + spacing);
  return { x, y: margin + Math.floor(id / columns) * (height + spacing), width, height };
}

function cutFromOwnImage(entry: Entry | undefined): Area | undefined {
  if (!entry?.image) return undefined;
  const { x, y, width, height, imagewidth = 0, imageheight = 0 } = entry;
  return { x, y, width: width || imagewidth, height: height || imageheight };
}

export function createCatalogue(tilesets: readonly Tileset[], grid: Size): Catalogue {
  const highestFirst = tilesets
    .toSorted((a, b) => b.firstgid - a.firstgid)
    .map((tileset) => ({ tileset, entries: new Map(tileset.tiles.map((one) => [one.id, one])) }));
  const tiles = new Map<number, Tile>();
  const images: MapImage[] = [];
  const indexes = new Map<string, number>();

  function imageIndex(owner: Pictured, where: string): number {
    const { image: source = '', imagewidth: width = 0, imageheight: height = 0 } = owner;
    const key = `${owner.transparentcolor} ${source}`;
    const known = indexes.get(key);
    if (known !== undefined) return known;
    indexes.set(key, images.length);
    const colourKey = readColour(owner.transparentcolor, where)?.rgb;
    return images.push({ source, width, height, colourKey }) - 1;
  }

  function read(id: number): Tile | undefined {
    const found = highestFirst.find(({ tileset }) => tileset.firstgid <= id);
    if (!found) return undefined;
    const { tileset, entries } = found;
    const own = id - tileset.firstgid;
    const entry = entries.get(own);
    const shown = entry?.animation[0]?.tileid ?? own;
    const cut = tileset.image ? cutFromSheet(tileset, shown) : cutFromOwnImage(entries.get(shown));
    if (!cut) return undefined;

    const properties = entry?.properties ?? {};
    const traits = typed(properties, Object.keys(tileSchema.entries));
    const tile: Tile = {
      art: {
        image: imageIndex((!tileset.image && entries.get(shown)) || tileset, tileset.where),
        cut,
        size: tileset.tilerendersize === 'grid' ? grid : { width: cut.width, height: cut.height },
        offset: tileset.tileoffset,
        keepsShape: tileset.fillmode === 'preserve-aspect-fit',
      },
      traits: check(tileSchema, traits, `${tileset.where}: tile ${own}`),
      kind: entry?.type || entry?.class || '',
      properties,
      anchor: anchorOf(tileset.objectalignment),
    };
    tiles.set(id, tile);
    return tile;
  }

  return { tile: (id) => tiles.get(id) ?? read(id), imageIndex, tiles, images };
}
