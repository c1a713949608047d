import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { DataError, loadGames } from './games.js';

const USAGE = `Usage: npm run reader:train -- <folder>
The folder holds vs-adaptive-bots.jsonl and vs-fixed-bots.jsonl; see docs/mind-reader.md.`;

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

try {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new DataError('No data folder was given.');
  // npm runs scripts from the project's root, wherever the command was typed.
  const games = loadGames(resolve(process.env.INIT_CWD ?? '.', folder));
  // Vite loads the game's own TypeScript, so that training and play cannot drift apart.
  const { module } = await runnerImport(beside('rebuild.js'));
  module.rebuild(games, beside('../../src/rules/mind-reader'));
} catch (error) {
  if (!(error instanceof DataError)) throw error;
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
}
