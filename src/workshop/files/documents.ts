import { parseXml, XmlError } from '@rgrove/parse-xml';
import { textOf } from '../../browser/text';
import { readHeader } from '../../world/tiled/outline';
import { bytesOf, type StoredFile } from './fileSet';
import { fromXml } from './fromXml';

export type DocumentKind = 'map' | 'tileset' | 'template';

type Json = Record<string, unknown>;

const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What an editor on Windows saves when it is not told otherwise. */
const WINDOWS = 'windows-1252';

/** Before 1.2, Tiled kept properties and tiles in objects, by name and by id. */
function modernised(json: Json): Json {
  const result = { ...json };
  const { properties, tiles, tileproperties } = json;
  if (isRecord(properties)) {
    result.properties = Object.entries(properties).map(([name, value]) => ({ name, value }));
  }
  if (isRecord(tiles) || isRecord(tileproperties)) {
    const [byId = {}, traits = {}] = [tiles, tileproperties].map((one) =>
      isRecord(one) ? one : {},
    );
    result.tiles = Object.keys({ ...byId, ...traits }).map((id) =>
      modernised({ ...(isRecord(byId[id]) && byId[id]), id: Number(id), properties: traits[id] }),
    );
  }
  for (const key of ['layers', 'tilesets', 'objects']) {
    const list = json[key];
    if (Array.isArray(list))
      result[key] = list.map((one) => (isRecord(one) ? modernised(one) : one));
  }
  return result;
}

function parse(name: string, text: string): Json {
  const isXml = text.startsWith('<');
  try {
    const root = isXml ? parseXml(text).root : null;
    return root ? fromXml(root) : modernised(JSON.parse(text) as Json);
  } catch (cause) {
    const format = isXml ? 'XML' : 'JSON';
    const isSyntax = cause instanceof XmlError || cause instanceof SyntaxError;
    const detail = isSyntax ? cause.message.split('\n')[0] : 'it is nested too deeply';
    throw new Error(`${name} is damaged: it is not valid ${format}. ${detail}`, { cause });
  }
}

/** A large map takes seconds to parse, and its first tag may be enough to refuse it. */
function checkFirstTag(name: string, text: string): void {
  const tag = /^(?:<\?[^>]*>\s*)?(<map\s[^<>]*[^/<>]>)/.exec(text.slice(0, 2000))?.[1];
  let header: Json;
  try {
    if (!tag) return;
    header = parse(name, `${tag}</map>`);
  } catch {
    // The whole file is parsed next, and gives the fault its true line.
    return;
  }
  readHeader(name, header);
}

/** A map, tileset or template in Tiled's JSON format, whichever format the file has. */
export function readDocument(file: StoredFile, kind: DocumentKind): unknown {
  const { path } = file;
  const text = textOf(bytesOf(file), WINDOWS);
  if (text === '') throw new Error(`${path} is empty`);
  if (!/^[<{]/.test(text))
    throw new Error(`${path} is not a Tiled ${kind}: it is neither XML nor a JSON object`);
  checkFirstTag(path, text);
  const json = parse(path, text);
  const { type = kind } = json;
  const isBare = kind === 'map' && !('layers' in json || 'orientation' in json);
  if (type !== kind || isBare) throw new Error(`${path} is not a Tiled ${kind}`);
  return json;
}

/** What a file seems to be. Its name is enough where Tiled gave it one of its own endings. */
export function kindOf({ path, bytes }: StoredFile): 'map' | 'part' | 'unknown' {
  if (/\.tm[xj]$/i.test(path)) return 'map';
  if (/\.(ts[xj]|t[xj]|png|jpe?g|gif|bmp|webp|svg|avif|tiled-\w+)$/i.test(path)) return 'part';
  const text = bytes ? textOf(bytes, WINDOWS) : '';
  if (/<map[\s>]|"layers"\s*:/.test(text)) return 'map';
  return /<(tileset|template)[\s>]|"(tilewidth|object)"\s*:/.test(text) ? 'part' : 'unknown';
}
