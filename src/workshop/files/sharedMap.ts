import { deflateSync, strToU8 } from 'fflate';
import { areUint8ArraysEqual } from 'uint8array-extras';
import * as v from 'valibot';
import { readParts, sealParts, type CodeKind } from '../../browser/linkCode';
import { whyNotJson } from '../../browser/whyNotJson';
import { within } from '../../world/tiled/limits';
import { choicesSchema } from '../model/choices';
import { archiveOf } from './archive';
import { documentText } from './documents';
import {
  bytesOf,
  fileOf,
  indexByPath,
  megabytes,
  nameOf,
  type FileSet,
  type StoredFile,
} from './fileSet';
import { MANIFEST, takeIn } from './intake';
import { FILE_LIMITS, MEGABYTE } from './limits';
import type { Project } from './mapStore';
import { STARTER_PARTS, starterParts, starterPartsNamed } from './starter';

// A shared map is a zip of the files that the map uses, with a manifest. A link holds the same zip,
// stored and then deflated as a whole, which packs small files better.

/** A map that is ready to send. */
export interface PackedMap {
  fileName: string;
  file: Blob;
  /** Null for a map that is far too large for a link. */
  code: string | null;
}

const FORMAT = 'hexhand-map';
const VERSION = 1;
const FOREIGN = 'this is not a Hexhand map';
/** Deflate shrinks a thousandfold at most, so nothing larger could make a short link. */
const MOST_LINKED = 8 * MEGABYTE;

const refuse = (cause: string): Error => new Error(`The shared map cannot be opened: ${cause}`);

export const MAP_CODE: CodeKind = {
  mark: 'hm',
  version: VERSION,
  leads: ['map'],
  linkCharacters: 1_000_000,
  unpackedBytes: FILE_LIMITS.megabytesEach * 1e6,
  foreign: FOREIGN,
  refuse,
};

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const manifestSchema = v.object({
  map: v.string(),
  choices: v.optional(choicesSchema, {}),
  /** A release with no pouch leaves this out, and its dogs and banners must stay scenery. */
  knowsPouch: v.optional(v.boolean(), false),
  /** The paths of files that are left out, because they are the starter's own. */
  starter: v.optional(v.pipe(v.array(v.string()), v.maxLength(STARTER_PARTS.length)), []),
});

function pack(
  { path, files, choices, isClassic }: Project,
  left: FileSet,
  level: 0 | 6,
): Uint8Array<ArrayBuffer> {
  const starter = left.map((file) => file.path);
  const knowsPouch = !isClassic;
  const manifest = { format: FORMAT, version: VERSION, map: path, choices, starter, knowsPouch };
  const carried = files.filter((file) => !left.includes(file));
  return archiveOf([fileOf(MANIFEST, strToU8(JSON.stringify(manifest))), ...carried], level);
}

/** The starter's image alone is too large for a link, and most first maps are drawn with it. */
async function takenFromStarter(files: FileSet): Promise<StoredFile[]> {
  // Without them the map is still shared whole.
  const parts = await starterPartsNamed(files.map(({ path }) => nameOf(path)));
  return parts.flatMap(
    (part) =>
      files.find(
        (file) =>
          nameOf(file.path) === part.path && areUint8ArraysEqual(bytesOf(file), bytesOf(part)),
      ) ?? [],
  );
}

/** Packs a project, all of whose files are sent. */
export async function packMap(project: Project): Promise<PackedMap> {
  const name = nameOf(project.path).replace(/\.\w*$/, '');
  const fileName = `${name.slice(0, 60).replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.hexhand.zip`;
  const file = new Blob([pack(project, [], 6)], { type: 'application/zip' });
  // A file past this limit would be refused by the friend's workshop.
  within(megabytes(file.size), FILE_LIMITS.megabytesEach, 'MB', 'The map with its images');
  if (project.files.reduce((sum, { size }) => sum + size, 0) > MOST_LINKED) {
    return { fileName, file, code: null };
  }
  const stored = pack(project, await takenFromStarter(project.files), 0);
  return { fileName, file, code: sealParts(MAP_CODE, [deflateSync(stored, { level: 9 })]) };
}

function readManifest(file: StoredFile): v.InferOutput<typeof manifestSchema> {
  const text = documentText(file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refuse(`${MANIFEST} is damaged: ${whyNotJson(text)}`);
  }
  if (!v.is(headSchema, json)) throw refuse(FOREIGN);
  if (json.version > VERSION) throw refuse(`a newer Hexhand made it (version ${json.version})`);
  const { success, output } = v.safeParse(manifestSchema, json);
  if (!success) throw refuse(`${MANIFEST} has been altered. Ask for the map again`);
  return output;
}

/** The shared map that these files are, zipped or unzipped, or nothing if they are not one. */
export async function sharedAmong(files: FileSet): Promise<Project | undefined> {
  const manifest = files.find(({ path }) => nameOf(path) === MANIFEST);
  const folder = manifest?.path.slice(0, -MANIFEST.length) ?? '';
  // A shared map's manifest that lies among a designer's own files does not apply to them.
  if (!manifest || !files.every(({ path }) => path.startsWith(folder))) return undefined;
  const { map, choices, starter, knowsPouch } = readManifest(manifest);
  const parts = starter.length > 0 ? await starterParts() : [];
  const supplied = starter.flatMap((path) =>
    parts.filter((part) => part.path === nameOf(path)).map((part) => ({ ...part, path })),
  );
  const all = [...files.filter((file) => file !== manifest), ...supplied];
  // Unzipped, the files may have gained a folder, or lost theirs in a picker.
  const [found] = indexByPath(all)(folder + map);
  if (!found) throw refuse(`its map, ${map}, is missing`);
  return { path: found.path, files: all, choices, ...(!knowsPouch && { isClassic: true }) };
}

/** Reads a code, a whole link, or a message with one in it. */
export async function readSharedLink(text: string): Promise<Project> {
  const [zip = new Uint8Array()] = readParts(MAP_CODE, text);
  const project = await sharedAmong(await takeIn([fileOf('The link', zip.slice())]));
  if (!project) throw refuse(FOREIGN);
  return project;
}
