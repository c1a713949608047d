// oxlint-disable-next-line import/no-unassigned-import -- It adds a guard before the game loads.
import '../../../tests/support/porter/enlist';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { expectChartToKeepRules } from '../../../tests/model/walkGuard';
import { openApp } from '../../../tests/support/app';
import { thing } from '../../../tests/support/alleys';
import { writeCode } from '../../replay/format/link';
import { MODE_NAMES, MODES } from '../modes';

// These run the recipes of docs/architecture.md and docs/street.md.

const guide = ['architecture', 'street']
  .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
  .join('');
const blocks = Array.from(guide.matchAll(/```ts\n\/\/ (.*)\n([^]*?)```/g));

MODES.drum = {
  title: 'Drum',
  pitch: 'Keep the beat',
  describeBest: ({ drum }) => (drum ? `${drum} beats` : undefined),
  load: () => import('../../../tests/support/drum/drumLauncher'),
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

test('the guide quotes the porter as he is, and his chart keeps his rules', () => {
  const tight = (code) => code.replaceAll(/\s+/g, ' ');
  const source = readFileSync('tests/support/porter/enlist.ts', 'utf8');
  const quotes = blocks.filter(([, title]) => /guard/i.test(title));
  expect(quotes).toHaveLength(2);
  for (const [, , code] of quotes) expect(tight(source)).toContain(tight(code));
  expectChartToKeepRules('porter');
});

test("the porter's entries let a map place a new guard, who is drawn, heard and tricked", async () => {
  vi.stubGlobal('matchMedia', () => ({
    matches: false,
    addEventListener() {},
    removeEventListener() {},
  }));
  const things = [
    thing('spawn', [0, 0]),
    thing('porter', [4, 0], { facing: 'left' }),
    thing('porter', [9, 0], { wakes: 3 }),
  ];
  const map = `<map orientation="orthogonal" width="10" height="1" tilewidth="16" tileheight="16">
    <objectgroup>${things.join('')}</objectgroup></map>`;
  const game = await openApp('#/workshop');
  await game.user.upload(screen.getByLabelText('Open map'), new File([map], 'gate.tmx'));
  await screen.findByText('It has 2 porters.', {}, { timeout: 60_000 });
  const minds = () =>
    Array.from(document.querySelectorAll('[data-kind=porter]'), ({ dataset }) => dataset.mind);

  await game.user.keyboard('{ArrowRight>}');
  game.tick();
  await game.user.keyboard('{/ArrowRight}');
  game.tick(40);
  expect(minds()).toEqual(['chase', 'asleep']);
  expect(game.sounds).toContain('whistle');
  await game.user.keyboard('{1>}');
  expect(screen.getByText(/The porter goes to look/)).toBeInTheDocument();
});
