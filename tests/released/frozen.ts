import { readFileSync } from 'node:fs';

/** The text of a frozen file. */
export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8').trim();

/** The lines of one of a release's JSON Lines files. */
export const linesOf = (path) => fixture(path).split('\n');
