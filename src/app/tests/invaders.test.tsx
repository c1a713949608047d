import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/invaders-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { MUZZLE_Y } from '../../modes/invaders/model/cannon';

async function start(store?) {
  const game = await openApp('#/invaders?seed=3', store);
  await game.user.keyboard('{Enter}');
  game.tick();
  return game;
}
const lit = () => [...document.querySelectorAll('[data-lit=true]')].map((one) => one.textContent);
const count = (entity) => document.querySelectorAll(`[data-entity=${entity}]`).length;
const cannon = () => document.querySelector('[data-entity=cannon]').style.transform;

test.each([
  ['the top row, whatever it types', 'Digit', '&'],
  ['the numpad without Num Lock', 'Numpad', 'End'],
])('%s fires a lit square', async (_, row, key) => {
  await start();
  const [square] = lit();
  fireEvent.keyDown(window, { code: row + square, key });
  expect(count('shot')).toBe(1);
  expect(lit()).not.toContain(square);
});

test('a click fires once, and a kill takes its alien and its shot from the page', async () => {
  const game = await start();
  await game.click(`Square ${lit()[0]}`);
  expect([count('shot'), count('alien')]).toEqual([1, 55]);
  game.tick(30);
  expect([count('shot'), count('alien')]).toEqual([0, 54]);
  expect(screen.getByText(/^Score/)).toHaveTextContent('Score 10');
});

test('a shot flies with its layer, and its own style is left alone', async () => {
  const game = await start();
  game.tick(5);
  await game.click(`Square ${lit()[0]}`);
  const shot = document.querySelector('[data-entity=shot]');
  const down = ({ style }) => Number(/,(.*)px/.exec(style.transform)[1]);
  const height = () => down(shot) + down(shot.closest('[style*=will-change]'));
  const [fired, style] = [height(), shot.style.cssText];
  expect(fired).toBe(Math.round(MUZZLE_Y + 9));
  game.tick(10);
  expect(height()).toBe(fired - 90);
  expect(shot.style.cssText).toBe(style);
});

test('the lit numbers are echoed by the cannon, and the first lesson names them', async () => {
  await start();
  expect(document.querySelector('[data-numbers]').dataset.numbers).toBe(lit().join(' '));
  expect(screen.getByText('Press a lit number to fire')).toBeInTheDocument();
});

test('marching and steering commit nothing', async () => {
  const game = await start();
  await game.user.keyboard('{ArrowLeft>}');
  const before = game.commits();
  game.tick(60);
  expect(cannon()).toBe('translate(110px,405px)');
  expect(game.commits()).toBe(before);
});

test('a browser that refuses the bookmark does not stop the game or lose its score', async () => {
  const storage = memoryStorage();
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/invaders');
  const game = await openApp(undefined, storage.tab());
  const refusal = vi.spyOn(window.history, 'replaceState').mockImplementation(() => {
    throw new DOMException('Too many calls', 'SecurityError');
  });
  await game.click('Go on from wave 3');
  game.until('over');
  expect(refusal).toHaveBeenCalled();
  refusal.mockRestore();
  expect(JSON.parse(storage.tab().read('best')).scores).toEqual({ invaders: 2130 });
});

test('a version 1 checkpoint resumes its wave, and the score and Chord are kept', async () => {
  const storage = memoryStorage();
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/invaders');
  const game = await openApp(undefined, storage.tab());
  await game.click('Go on from wave 3');
  game.until('over');
  await game.click(/Chord: off/);
  game.close();

  await openApp('#/invaders', storage.tab());
  expect(screen.getByRole('button', { name: /Chord: on/ })).toBeInTheDocument();
  expect(JSON.parse(storage.tab().read('best')).scores).toEqual({ invaders: 2130 });
});

test('Chains has shaped squares and a best result of its own, and leads back to the classic game', async () => {
  const storage = memoryStorage();
  const game = await openApp('#/invaders?seed=3', storage.tab());
  await game.click(/^Chains/);
  game.tick();
  expect(screen.getByRole('button', { name: 'Square 5' }).dataset.shape).toBe('scissors');
  await game.click(`Square ${lit()[0]}`);
  game.until('over');
  expect(Object.keys(JSON.parse(storage.tab().read('best')).scores)).toEqual(['invaders/chains']);
  await game.click(/^Classic/);
  expect([count('alien'), document.querySelector('[data-shape]')]).toEqual([55, null]);
});
