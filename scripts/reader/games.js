import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const SHAPES = { R: 'rock', P: 'paper', S: 'scissors' };
const TEST_EVERY = 3;
/** Later in these games people are exploiting the bot's pattern, not showing their own. */
const FIXED_BOT_ROUNDS = 100;

export class DataError extends Error {}

function readText(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new DataError(`Cannot read ${file} (${error.code}).`);
  }
}

function parseGame(line) {
  try {
    const { a, b } = JSON.parse(line);
    const areThrows = [a, b].every((seat) => typeof seat === 'string' && /^[RPS]+$/.test(seat));
    if (!areThrows || a.length !== b.length) return null;
    return Array.from(a, (mark, round) => ({ player: SHAPES[mark], opponent: SHAPES[b[round]] }));
  } catch {
    return null;
  }
}

function readGames(file) {
  const lines = readText(file).split('\n');
  const games = lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const game = parseGame(line);
    if (game) return [game];
    throw new DataError(
      `Line ${index + 1} of ${file} is not a game such as {"a":"RPS","b":"SSP"}.`,
    );
  });
  if (games.length < TEST_EVERY) throw new DataError(`${file} has fewer than ${TEST_EVERY} games.`);
  return games;
}

const isTest = (_, index) => (index + 1) % TEST_EVERY === 0;

/** Splits by game. Every third game against the adaptive bots is for the test alone. */
export function loadGames(folder) {
  const adaptive = readGames(join(folder, 'vs-adaptive-bots.jsonl'));
  const fixed = readGames(join(folder, 'vs-fixed-bots.jsonl'));
  return {
    training: adaptive.filter((game, index) => !isTest(game, index)),
    extra: fixed.map((game) => game.slice(0, FIXED_BOT_ROUNDS)),
    test: adaptive.filter(isTest),
  };
}
