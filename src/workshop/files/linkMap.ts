import * as v from 'valibot';
import { ID_BITS, type Size } from '../../world/model/picture';
import type { TileMap } from '../../world/model/tileMap';
import type { Tileset } from '../../world/tiled/catalogue';
import { LIMITS, within } from '../../world/tiled/limits';
import { readOutline } from '../../world/tiled/outline';
import { buildMap } from '../../world/tiled/readMap';
import {
  check,
  linkSchema,
  objectSchema,
  tilesetSchema,
  type Pictured,
  type TiledObject,
} from '../../world/tiled/schema';
import { readDocument } from './documents';
import type { FileSet, StoredFile } from './fileSet';
import { createFinder } from './finder';
import { FILE_LIMITS } from './limits';
import { unpack, zstd } from './unpack';

export type Measure = (image: StoredFile) => Promise<Size>;

export interface LinkedMap {
  map: TileMap;
  /** Every file that it was made from. */
  files: StoredFile[];
}

const templateSchema = v.object({ object: objectSchema, tileset: v.optional(linkSchema) });

/** A tileset that only a template names is numbered from here, far above the map's own. */
const SPARE_IDS = { first: 2 ** 27, each: 2 ** 18 };

function overriding(template: TiledObject, object: TiledObject): TiledObject {
  const stated = Object.entries(object).filter(([, value]) => value !== undefined);
  return {
    ...template,
    ...Object.fromEntries(stated),
    type: object.type || object.class || template.type || template.class,
    properties: { ...template.properties, ...object.properties },
  };
}

/** Reads a map with its tilesets, templates and images, all of which must be in the file set. */
export async function linkMap(
  file: StoredFile,
  fileSet: FileSet,
  measure: Measure,
): Promise<LinkedMap> {
  const map = readOutline(file.path, readDocument(file, 'map'));
  const finder = createFinder(fileSet);
  const tilesets: Tileset[] = [];
  const external = new Map<StoredFile, Tileset>();
  const templates = new Map<StoredFile, TiledObject>();
  const pictured = new Map<StoredFile, Pictured[]>();

  function linkImage(owner: Pictured, from: StoredFile): void {
    const image = owner.image ? finder.find(owner.image, from) : undefined;
    if (!image) return;
    if (!pictured.has(image)) pictured.set(image, []);
    pictured.get(image)?.push(owner);
  }

  function addTileset(json: unknown, from: StoredFile, firstgid: number): Tileset {
    within(tilesets.length + 1, LIMITS.tilesets, 'tilesets or more', file.path);
    const where = from === file ? `${file.path}: tileset ${tilesets.length + 1}` : from.path;
    const tileset = { ...check(tilesetSchema, json, where), firstgid, where };
    for (const owner of [tileset, ...tileset.tiles]) linkImage(owner, from);
    tilesets.push(tileset);
    return tileset;
  }

  function linkTileset(source: StoredFile, firstgid: number): Tileset {
    const tileset = addTileset(readDocument(source, 'tileset'), source, firstgid);
    external.set(source, tileset);
    return tileset;
  }

  function readTemplate(source: StoredFile): TiledObject {
    const { object, tileset } = check(
      templateSchema,
      readDocument(source, 'template'),
      source.path,
    );
    const tiles = tileset?.source ? finder.find(tileset.source, source) : undefined;
    if (tileset && tiles && object.gid) {
      const spare = SPARE_IDS.first + tilesets.length * SPARE_IDS.each;
      const { firstgid } = external.get(tiles) ?? linkTileset(tiles, spare);
      const id = (object.gid & ID_BITS) - tileset.firstgid + firstgid;
      object.gid = ((object.gid & ~ID_BITS) | id) >>> 0;
    }
    templates.set(source, object);
    return object;
  }

  function applyTemplate(object: TiledObject): TiledObject {
    const source = object.template ? finder.find(object.template, file) : undefined;
    return source ? overriding(templates.get(source) ?? readTemplate(source), object) : object;
  }

  for (const json of map.tilesets) {
    const { firstgid, source } = check(linkSchema, json, `${file.path}: a tileset`);
    const tiles = source ? finder.find(source, file) : undefined;
    if (tiles) linkTileset(tiles, firstgid);
    else if (!source) addTileset(json, file, firstgid);
  }
  for (const layer of map.layers) {
    if (layer.type === 'imagelayer') linkImage(layer, file);
    if (layer.type === 'objectgroup') layer.objects = layer.objects.map(applyTemplate);
  }
  finder.demandAll();

  await Promise.all(
    [...pictured].map(async ([image, owners]) => {
      const { width, height } = await measure(image);
      within(Math.max(width, height), FILE_LIMITS.imageSide, 'pixels along a side', image.path);
      within(width * height, FILE_LIMITS.pixels, 'pixels', image.path);
      for (const owner of owners) {
        Object.assign(owner, { image: image.path, imagewidth: width, imageheight: height });
      }
    }),
  );
  // Only a map that uses zstd needs WebAssembly.
  if (map.layers.some((layer) => layer.type === 'tilelayer' && layer.compression === 'zstd')) {
    await zstd.init();
  }
  return { map: buildMap(map, tilesets, unpack), files: [file, ...finder.found()] };
}
