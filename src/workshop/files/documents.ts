import { parseXml, XmlError } from '@rgrove/parse-xml';
import { textOf } from '../../browser/text';
import { whyNotJson } from '../../browser/whyNotJson';
import { readHeader } from '../../world/tiled/outline';
import { bytesOf, type StoredFile } from './fileSet';
import { fromXml } from './fromXml';

export type DocumentKind = 'map' | 'tileset' | 'template';

type Json = Record<string, unknown>;

const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What an editor on Windows saves when it is not told otherwise. */
const WINDOWS = 'windows-1252';

const IMAGE = /\.(png|jpe?g|gif|bmp|webp|svg|avif)$/i;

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

/** The line at which `JSON.parse` stopped. Firefox gives a line, and Chromium mostly a position. */
function lineOf({ message }: SyntaxError, text: string): string | number | undefined {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position === undefined) return /at line (\d+)/.exec(message)?.[1];
  return text.slice(0, Number(position)).split('\n').length;
}

function detailOf(fault: unknown, text: string): string | undefined {
  if (fault instanceof XmlError) return fault.message.split('\n')[0];
  if (fault instanceof SyntaxError) {
    const line = lineOf(fault, text);
    return whyNotJson(text).replace(/^i/, 'I') + (line ? ` (line ${line})` : '');
  }
  return 'It is nested too deeply';
}

function parse(name: string, text: string): Json {
  const isXml = text.startsWith('<');
  try {
    const root = isXml ? parseXml(text).root : null;
    return root ? fromXml(root) : modernised(JSON.parse(text) as Json);
  } catch (cause) {
    const format = isXml ? 'XML' : 'JSON';
    throw new Error(`${name} is damaged: it is not valid ${format}. ${detailOf(cause, text)}`, {
      cause,
    });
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
  if (!/^[<{]|"tilewidth"/.test(text))
    throw new Error(`${path} is not a Tiled ${kind}: it is neither XML nor a JSON object`);
  checkFirstTag(path, text);
  const json = parse(path, text);
  const { type = kind } = json;
  const isBare = kind === 'map' && !('layers' in json || 'orientation' in json);
  if (type !== kind || isBare) throw new Error(`${path} is not a Tiled ${kind}`);
  return json;
}

/** The text of a file that may be a map, tileset or template, and nothing for any other. */
export function documentText({ path, bytes }: StoredFile): string {
  return bytes && !IMAGE.test(path) ? textOf(bytes, WINDOWS) : '';
}

/** What a file seems to be. Its name is enough where Tiled gave it one of its own endings. */
export function kindOf(file: StoredFile): 'map' | 'part' | 'unknown' {
  const { path } = file;
  if (/\.tm[xj]$/i.test(path)) return 'map';
  if (IMAGE.test(path) || /\.(ts[xj]|t[xj]|tiled-\w+)$/i.test(path)) return 'part';
  const text = documentText(file);
  if (/<map[\s>]|"layers"\s*:/.test(text)) return 'map';
  return /<(tileset|template)[\s>]|"(tilewidth|object)"\s*:/.test(text) ? 'part' : 'unknown';
}
