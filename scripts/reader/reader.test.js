import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readerWith } from '../../src/rules/mind-reader/reader';
import { loadGames } from './games.js';
import { saveWeights } from './save.js';
import { train } from './train.js';

const line = (a) => JSON.stringify({ a, b: 'R'.repeat(a.length) });
const GAMES = ['S', 'SS', 'PPP', 'SSSS', 'SSSSS', 'PPPPPP'].map(line).join('\n');

function folderOf(adaptive) {
  const folder = mkdtempSync(join(tmpdir(), 'hexhand-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'vs-adaptive-bots.jsonl'), adaptive);
  writeFileSync(join(folder, 'vs-fixed-bots.jsonl'), GAMES);
  return folder;
}

test('every third game is held out, whole', () => {
  const { training, test: heldOut } = loadGames(folderOf(GAMES));
  expect(training.map(({ length }) => length)).toEqual([1, 2, 4, 5]);
  expect(heldOut.map(({ length }) => length)).toEqual([3, 6]);
});

test('training learns what people open with, and repeats exactly', () => {
  const { training } = loadGames(folderOf(GAMES));
  const prior = train(training);
  expect(train(training)).toEqual(prior);
  const [rock, paper, scissors] = readerWith(prior).forecast.chances;
  expect(scissors).toBeGreaterThan(Math.max(rock, paper));
});

test('new weights are written beside a released set, and the same ones not at all', () => {
  const folder = folderOf(GAMES);
  const sets = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  writeFileSync(join(folder, 'weights.json'), '[1,2]\n');
  expect(saveWeights([1, 2], folder)).toContain('the same as weights.json');
  expect(saveWeights([1, 3], folder)).toContain('a new id');
  expect(saveWeights([1, 3], folder)).toContain('nothing was written');
  expect(sets().toSorted()).toEqual(['[1,2]\n', '[1,3]\n']);
});

test.each([
  ['', 'fewer than 3 games'],
  [`${line('R')}\n{"a":"RP"`, 'Line 2'],
  ['null', 'Line 1'],
  ['{"a":"RX","b":"RR"}', 'Line 1'],
  ['{"a":"RP","b":"R"}', 'Line 1'],
])('the file %j is refused', (text, cause) => {
  expect(() => loadGames(folderOf(text))).toThrow(cause);
});

test.each([
  [[], 'No data folder'],
  [['no-such-folder'], 'Cannot read'],
])('the arguments %j get a message and the usage', (words, cause) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/reader/index.js', ...words]);
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(new RegExp(`^${cause}.*\nUsage`));
});
