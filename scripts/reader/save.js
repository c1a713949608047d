import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes weights beside the released sets, never over one, and returns what to tell the user. */
export function saveWeights(prior, folder) {
  const text = `${JSON.stringify(prior)}\n`;
  const same = readdirSync(folder).find(
    (name) => name.endsWith('.json') && readFileSync(join(folder, name), 'utf8') === text,
  );
  if (same) return `The weights are the same as ${same}, so nothing was written.`;
  const digest = createHash('sha256').update(text).digest('hex');
  const file = join(folder, `weights-${digest.slice(0, 8)}.json`);
  writeFileSync(file, text, { flag: 'wx' });
  return `Wrote ${prior.length} weights, ${text.length} bytes, to ${file}.
To play against them, give them a new id in index.ts.`;
}
