import { strToU8, zipSync } from 'fflate';
import townImage from '../../art/tiles/town.png';
import harbour from '../../modes/sneak/districts/harbour.json?raw';
import town from '../../modes/sneak/districts/town.json?raw';

export const STARTER_NAME = 'hexhand-starter.zip';

/** A zip cannot hold every date that a clock may show. */
const STAMP = '2026-01-01T12:00';

/** The harbour, its tileset and its image in one folder, as a zip archive. */
export async function starterArchive(): Promise<Blob> {
  const reply = await fetch(townImage).catch(() => null);
  if (!reply?.ok)
    throw new Error('The starter could not be downloaded. Check your connection and retry');
  const archive = zipSync(
    {
      'harbour.tmj': strToU8(harbour.replace('"town.json"', '"town.tsj"')),
      'town.tsj': strToU8(town.replace(/"[^"]*town\.png"/, '"town.png"')),
      'town.png': [new Uint8Array(await reply.arrayBuffer()), { level: 0 }],
    },
    { mtime: STAMP },
  );
  return new Blob([archive.slice()], { type: 'application/zip' });
}
