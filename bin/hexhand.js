#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HELP, readOptions } from './options.js';
import { explainFailure, serve } from './server.js';

const ROOT = join(import.meta.dirname, '..');
const GAME = join(ROOT, 'dist');
const EXIT = { failed: 1, misused: 2 };

function fail(message, code = EXIT.failed) {
  console.error(`hexhand: ${message}`);
  process.exitCode = code;
}

const options = readOptions(process.argv.slice(2));
if (options.problem) {
  fail(`${options.problem} See hexhand --help.`, EXIT.misused);
} else if (options.help) {
  console.log(HELP);
} else if (options.version) {
  console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
} else if (!existsSync(join(GAME, 'index.html'))) {
  fail(
    'The game is not built. In a checkout run "npm run build"; otherwise install again with scripts allowed.',
  );
} else {
  try {
    console.log(`Hexhand is at ${await serve(GAME, options)}\nPress Ctrl+C to stop.`);
  } catch (error) {
    fail(explainFailure(error, options));
  }
}
