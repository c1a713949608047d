import { strToU8 } from 'fflate';
import townImage from '../../art/tiles/town.png';
import harbour from '../../modes/sneak/districts/harbour.json?raw';
import ramparts from '../../modes/sneak/districts/ramparts.json?raw';
import town from '../../modes/sneak/districts/town.json?raw';
import { archiveOf } from './archive';
import { fileOf, type StoredFile } from './fileSet';
import { tiledProject } from './tiledProject';

export const STARTER_NAME = 'hexhand-starter.zip';

/**
 * The starter's tileset and its image. Every copy of the game has them, so links leave them out.
 */
export const STARTER_PARTS = ['town.tsj', 'town.png'] as const;

export async function starterParts(): Promise<StoredFile[]> {
  const reply = await fetch(townImage).catch(() => null);
  if (!reply?.ok)
    throw new Error('The starter could not be downloaded. Check your connection and retry');
  const [tileset, image] = STARTER_PARTS;
  return [
    fileOf(tileset, strToU8(town.replace(/"[^"]*town\.png"/, `"${image}"`))),
    fileOf(image, new Uint8Array(await reply.arrayBuffer())),
  ];
}

/** Those of the starter's parts that have these names. There are none if they cannot be fetched. */
export async function starterPartsNamed(names: readonly string[]): Promise<StoredFile[]> {
  if (!STARTER_PARTS.some((name) => names.includes(name))) return [];
  const parts = await starterParts().catch(() => []);
  return parts.filter(({ path }) => names.includes(path));
}

/** A classic map and one for the pouch, with their tileset, its image and a Tiled project. */
export async function starterArchive(): Promise<Blob> {
  const maps = Object.entries({ harbour, ramparts }).map(([name, text]) =>
    fileOf(`${name}.tmj`, strToU8(text.replace('"town.json"', '"town.tsj"'))),
  );
  const project = fileOf('hexhand.tiled-project', strToU8(tiledProject()));
  return new Blob([archiveOf([...maps, ...(await starterParts()), project])], {
    type: 'application/zip',
  });
}
