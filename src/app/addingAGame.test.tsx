import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../../tests/support/app';
import { writeCode } from '../replay/format/link';
import { MODE_NAMES, MODES } from './modes';

// These run the recipes of docs/architecture.md.

const guide = readFileSync('docs/architecture.md', 'utf8');
const blocks = Array.from(guide.matchAll(/```ts\n\/\/ (.*)\n([^]*?)```/g));

MODES.drum = {
  title: 'Drum',
  pitch: 'Keep the beat',
  describeBest: ({ drum }) => (drum ? `${drum} beats` : undefined),
  load: () => import('../../tests/support/drum/drumLauncher'),
};
// Someone who has followed the guide has added it already.
if (!MODE_NAMES.includes('drum')) MODE_NAMES.push('drum');

test('the guide quotes the example as it is', () => {
  const quotes = blocks.filter(([, title]) => title.startsWith('src/modes/drum/'));
  expect(quotes).toHaveLength(2);
  for (const [, path, code] of quotes) {
    expect(readFileSync(path.replace('src/modes', 'tests/support'), 'utf8')).toContain(code);
  }
});

test('one entry gives a game its route, sound, best result and replay', async () => {
  const game = await openApp('#/drum');
  await game.click('Beat');
  game.tick(30);
  await game.click('Beat');
  expect(screen.getByText('2 so far')).toBeInTheDocument();
  expect(game.sounds).toContain('march');
  game.tick(60);
  await game.curtain();
  expect(screen.getByText('You beat the drum 2 times.')).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Drum Best: 2 beats' })).toBeInTheDocument();
  const code = writeCode(game.app.recordings.last().replay());
  game.close();

  await openApp(`#/replay/${code}`);
  expect(await screen.findByText('Drum: 2 beats', {}, { timeout: 60_000 })).toBeInTheDocument();
});

test('the script that plays without a browser prints what the guide says', () => {
  const [, , script] = blocks.find(([, title]) => title.startsWith('play.ts'));
  const flags = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
  const printed = execFileSync(process.execPath, flags, { encoding: 'utf8' });
  expect(script).toContain(`// Prints: ${printed}`);
});
