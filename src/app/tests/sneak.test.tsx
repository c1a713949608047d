import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/sneak-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { OUTFIT, sketchDistrict } from '../../../tests/support/sketch';
import { trusted } from '../../engine/game';
import { MODES } from '../modes';
import { launcher } from '../sneakWithGambler';

async function openSketch(rows, properties?) {
  const setup = () => ({ districts: [sketchDistrict(rows, properties)], outfit: OUTFIT });
  // The Arcade's own schema takes only the ids of built-in maps.
  const sketched = { ...launcher, game: { ...launcher.game, setup: trusted() }, setup };
  vi.spyOn(MODES.sneak, 'load').mockResolvedValue({ launcher: sketched });
  const game = await openApp('#/sneak');
  expect(game.main().phase).toBe('ready');
  await game.user.keyboard('{Enter}');
  expect(game.main().phase).toBe('playing');
  return game;
}
const player = () => document.querySelector('[data-entity=player]').style.transform;
const longLane = (length) => [`@${'.'.repeat(length)}X`, `${'#'.repeat(length + 1)}G`];

test('walking and scrolling commit nothing', async () => {
  const game = await openSketch(longLane(80));
  const before = game.commits();
  await game.user.keyboard('{ArrowRight>}');
  game.tick(60 * 9);
  expect(player()).toBe(`translate(${60.5 * 32}px,16px)`);
  expect(game.commits()).toBe(before);
});

test('a guard who is out of view is not drawn, and is in his place when the camera comes', async () => {
  const game = await openSketch([
    `@${'.'.repeat(60)}X`,
    '#'.repeat(62),
    `${'.'.repeat(50)}G${'.'.repeat(11)}`,
  ]);
  const guard = document.querySelector('[data-entity=guard]');
  const changes = new MutationObserver(() => {});
  for (const part of [guard, document.querySelector('[data-sense]')]) {
    changes.observe(part, { attributes: true, subtree: true });
  }
  await game.user.keyboard('{ArrowRight>}');
  game.tick(9 * 25);
  expect(changes.takeRecords()).toEqual([]);
  expect(guard).not.toBeVisible();
  game.tick(9 * 20);
  expect(guard).toBeVisible();
  expect(guard.style.transform).toBe(`translate(${50.5 * 32}px,${2.5 * 32}px)`);
});

test('a coin is hidden until it is nearly in view', async () => {
  const game = await openSketch([`@${'.'.repeat(40)}$X`]);
  const coin = document.querySelector('[data-kind=coin]');
  expect(coin).not.toBeVisible();
  await game.user.keyboard('{ArrowRight>}');
  game.tick(9 * 30);
  expect(coin).toBeVisible();
});

test('the DOM does not grow with the number of tiles', async () => {
  const counts = [];
  for (const length of [100, 5000]) {
    const game = await openSketch(longLane(length));
    counts.push(document.querySelectorAll('main *').length);
    game.close();
  }
  expect(counts[1]).toBe(counts[0]);
});

test.each([
  ['the window loses focus', (game) => fireEvent.blur(window) && game.click('Resume')],
  ['it is let go in a pause', (game) => game.user.keyboard('{Escape}{/ArrowRight}{Escape}')],
])('a held key does not stick when %s', async (_, interrupt) => {
  const game = await openSketch(longLane(80));
  await game.user.keyboard('{ArrowRight>}');
  game.tick(5);
  await interrupt(game);
  game.tick(100);
  expect(player()).toBe('translate(48px,16px)');
});

test('cover, HP and costume reach the HUD on the tick they change', async () => {
  const game = await openSketch(['@!X'], {
    trigger: { script: 'hurt 2\ncostume shadow\nset 1 2' },
  });
  await game.user.keyboard('{ArrowRight}');
  game.tick(4);
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '5');
  game.tick();
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '3');
  const hexagon = screen.getByRole('img', { name: 'Cover: full' });
  expect(hexagon.querySelector('[data-costume=shadow]')).toHaveStyle({ visibility: 'visible' });
  expect(hexagon.querySelector('[data-costume=courier]')).not.toBeVisible();
});

test('the gambler plays for the coins that were found, while the map waits', async () => {
  const game = await openSketch(['X@$$$?']);
  await game.user.keyboard('{ArrowRight>}');
  game.tick(30);
  expect(screen.getByText('Purse: 6 gold')).toBeInTheDocument();
  game.tick(40);
  await game.user.keyboard('{/ArrowRight}1');
  game.tick(600);
  const purse = screen.getByText(/^Purse/).textContent.match(/\d+/)[0];
  expect(['1', '11']).toContain(purse);
  expect(window.history.state.bookmark.progress).toEqual({ district: 0, score: 0 });

  await game.click('Never mind');
  await act(async () => game.tick(20));
  expect(screen.getByRole('timer').parentElement).toHaveTextContent(`${purse} gold0:00`);
  expect(game.main().phase).toBe('playing');
});

test('a version 1 checkpoint opens its district', async () => {
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/sneak');
  await openApp();
  expect(screen.getByRole('button', { name: /Tower/ })).toHaveFocus();
});
