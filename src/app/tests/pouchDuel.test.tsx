import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/released/frozen';
import { openApp } from '../../../tests/support/app';

const pouch = () => screen.getByRole('img', { name: /^Your pouch/ }).ariaLabel;

test('keys pack the pouch, open the match and throw from it', async () => {
  const game = await openApp('#/pouch?seed=7');
  await game.user.keyboard('[Digit1][Enter]');
  expect(screen.getByText(/Pack 1 more token at least/)).toBeInTheDocument();
  await game.user.keyboard('[Digit3][Digit3][Enter]');
  game.settle();
  expect(pouch()).toBe('Your pouch: 1 rock, no paper, 2 scissors');
  await game.user.keyboard('[Enter]');
  game.until('shake');
  await game.user.keyboard('[Digit3][Digit2][Enter]');
  expect(pouch()).toBe('Your pouch: 1 rock, no paper, 1 scissors');
});

test('a version 1 bookmark resumes its match, and the rival beaten counts as a best result', async () => {
  const bookmark = JSON.parse(fixture('saves/pouch-bookmark.v1.json'));
  window.history.replaceState({ bookmark }, '', '#/pouch');
  const game = await openApp();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(screen.getByRole('heading', { name: 'The crane’s fan' })).toBeInTheDocument();
  expect(window.history.state.bookmark).toMatchObject(bookmark);
  expect(game.app.best.get().scores.pouch).toBe(100);
});
