import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';

test('Enter on the title takes a newcomer into the adventure', async () => {
  const game = await openApp('#/');
  expect(screen.getByRole('button', { name: 'Adventure' })).toHaveFocus();
  await game.user.keyboard('{Enter}');
  await game.curtain();
  expect(game.main().scene).toBe('adventure');
});

test('each card of the Arcade has a picture of its own, and its best result or its pitch', async () => {
  const tab = memoryStorage().tab();
  tab.write('best', JSON.stringify({ version: 1, scores: { duel: 2, 'assisted/race': 3 } }));
  await openApp('#/arcade', tab);
  const cards = screen.getAllByRole('button').filter((button) => button.querySelector('img'));
  expect(cards.map(({ textContent }) => textContent.replaceAll(/\s+/g, ' ').trim())).toEqual([
    'Duel Best: 2 of 3 rivals',
    'Pouch duel Count the tokens',
    'Mind reader Hide your habits',
    'Gambler Bet your gold',
    'Sneak Slip past guards',
    'Race Assisted: 3 of 3 bots',
    'Invaders Defend the sky',
    'Workshop Play your own map',
  ]);
  expect(new Set(cards.map(({ firstElementChild }) => firstElementChild.innerHTML)).size).toBe(8);
});

test('Esc leaves the Arcade for the title', async () => {
  const game = await openApp('#/arcade');
  await game.user.keyboard('{Escape}');
  await game.curtain();
  expect(game.main().scene).toBe('title');
});
