import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import saveV1 from '../../../tests/fixtures/saves/adventure.v1.json';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { newJourney } from '../../adventure';
import { goOn } from '../../adventure/model/journey';
import { ADVENTURE, maySave } from '../../adventure/save';
import { tonightsSeed } from '../../adventure/tonight';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import { encode } from '../../saves/format';

function withSave() {
  const storage = memoryStorage();
  storage.tab().write('adventure', JSON.stringify(saveV1));
  return storage;
}
const stored = (storage) => JSON.parse(storage.tab().read('adventure')).run;
const beat = () => document.querySelector('main').dataset.beat;
const perk = () => screen.getAllByRole('button').find((one) => one.querySelector('span > span'));

test('a new player who presses nothing more can move within ten seconds', async () => {
  const game = await openApp('#/');
  await game.click('Adventure');
  await game.curtain();
  game.tick(10 * TICKS_PER_SECOND - CURTAIN_TICKS);
  expect(screen.getByRole('group', { name: 'Move' })).toBeInTheDocument();
  expect(screen.getByRole('img', { name: /^Map: \d clearings left/ })).toBeInTheDocument();
  expect(document.querySelector('img[src*=platform]')).toBeNull();
});

test.each([
  ['Retry the defence', 'defence'],
  ['Try again', 'hunt'],
])('a saved fall in the first defence offers "%s", which leads to the %s', async (way, next) => {
  const run = goOn({ ...newJourney(1), beat: 'defence', hp: 0, step: 2 }, 'fallen');
  const adventure = JSON.stringify(encode(ADVENTURE, { ...ADVENTURE.initial, run }));
  const storage = memoryStorage({ adventure });
  const game = await openApp('#/adventure', storage.tab());
  expect(screen.getByRole('button', { name: 'Retry the defence' })).toHaveFocus();
  await game.click(way);
  game.tick(CURTAIN_TICKS);
  expect([beat(), stored(storage)]).toMatchObject([next, { hp: 5, figures: { falls: 1 } }]);
});

test('Continue opens a version 1 save whole, and a reload goes on from the next beat', async () => {
  const storage = withSave();
  const game = await openApp('#/', storage.tab());
  await game.click('Continue');
  await game.curtain();
  expect([beat(), stored(storage)]).toMatchObject(['reward', saveV1.run]);
  await game.user.dblClick(perk());
  game.tick(CURTAIN_TICKS);
  game.close();

  await openApp(undefined, storage.tab());
  expect([beat(), stored(storage).perks.length]).toEqual(['hunt', 2]);
  expect(document.querySelector('[data-costume=shadow]')).toBeVisible();
});

test.each([
  ['Continue that run', 'reward', saveV1.run.seed],
  ['Start a new run', 'hunt', 7],
])('another seed asks first: %s', async (answer, next, seed) => {
  const storage = withSave();
  const game = await openApp('#/adventure?seed=7', storage.tab());
  expect(stored(storage)).toEqual(saveV1.run);
  await game.click(answer);
  await game.curtain();
  expect([beat(), stored(storage).seed]).toEqual([next, seed]);
});

test('a stale tab cannot undo another, and says so', async () => {
  const storage = withSave();
  const game = await openApp('#/adventure', storage.tab());
  const further = { ...saveV1.run, step: 12, beat: 'defence' };
  storage.tab().write('adventure', JSON.stringify({ version: 1, run: further }));
  await game.user.click(perk());
  expect(stored(storage)).toEqual(further);
  expect(screen.getByRole('alert')).toHaveTextContent('Another tab');
});

test('only a new run replaces another, and a finished seed can be played again', () => {
  const [old, fresh] = [{ run: { ...saveV1.run, night: 1 } }, newJourney(7)];
  expect([maySave(old, fresh), maySave(old, { ...fresh, step: 20 })]).toEqual([true, false]);
  const again = newJourney(saveV1.run.seed);
  expect([maySave(old, again), maySave({ run: { ...old.run, beat: 'dawn' } }, again)]).toEqual([
    false,
    true,
  ]);
});

async function openEnding() {
  const progress = { ...saveV1.run, beat: 'dawn' };
  window.history.replaceState({ bookmark: { version: 1, seed: 0, progress } }, '', '#/adventure');
  const game = await openApp();
  await game.curtain();
  return game;
}

test('a finished run reloads to its ending, with its figures, seed and last costume', async () => {
  const game = await openEnding();
  expect(game.main().scene).toBe('ending');
  expect(screen.getByRole('status')).toHaveTextContent(
    'Score: 7520 Courier. A needs 9000StreetDefenceMatchRivals3+6000DawnSeen+4000Races00Chain00Gold11+110' +
      'Time9:30−1140Alarms3−450HP lost4−1000Falls00Night 1, Seed: 20261225',
  );
  expect(game.sounds).toContain('bell');
  expect(screen.getByRole('img', { name: 'Rin: cheer' }).innerHTML).toContain('rin-shadow');
});

test('Share run copies the figures and a link to the seed, or shows them if it may not', async () => {
  const game = await openEnding();
  const message =
    'Hexhand, night 1: I saw the dawn.\nScore: 7520, rank B.\n⬛⬛⬛ Street\n⬛⬛⬛ Defence\n⬛⬛⬛ Match\n' +
    `Play the same night: ${location.origin}/#/adventure?seed=20261225`;
  await game.click('Share run');
  expect(await navigator.clipboard.readText()).toBe(message);

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Not allowed'));
  await game.user.click(await screen.findByRole('button', { name: 'Copied' }));
  expect(await screen.findByRole('textbox')).toHaveValue(message);
  await game.click('Close');
  expect(screen.getByRole('button', { name: 'Share run' })).toHaveFocus();
});

test("tonight's seed is the UTC date", () => {
  expect(tonightsSeed(new Date('2026-12-25T23:30:00-05:00'))).toBe(20261226);
});
