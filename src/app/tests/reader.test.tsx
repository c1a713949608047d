import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/reader-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';

function resume(progress) {
  const bookmark = { ...bookmarkV1, progress: { ...bookmarkV1.progress, ...progress } };
  window.history.replaceState({ bookmark }, '', '#/reader');
  return openApp();
}

test('a key throws at once, and the outcome is announced with the lead', async () => {
  const game = await resume({ history: '1'.repeat(12) });
  expect(game.main()).toMatchObject({ scene: 'reader', phase: 'shake' });
  await game.user.keyboard('3');
  expect(game.main().phase).toBe('reveal');
  game.until('outcome');
  expect(screen.getByRole('status')).toHaveTextContent(
    "Victory! Your scissors, the ogre's paper. Ogre leads by 11.",
  );
});

test('a reload during the reveal keeps the round', async () => {
  const first = await openApp('#/reader?seed=7');
  await first.click('Rock');
  first.close();
  (await openApp()).until('shake');
  expect(screen.getByRole('heading')).toHaveTextContent('Round 2');
});

test('the account gives counts, outlives a reload, and leads to a new game', async () => {
  const first = await resume({ history: '1'.repeat(12) });
  await first.click('Finish');
  first.close();
  const game = await openApp();
  expect(game.main().phase).toBe('over');
  expect(screen.getByRole('listitem')).toHaveTextContent('You threw rock 12 times in 12.');
  await game.user.keyboard('{Enter}');
  await game.curtain();
  expect(screen.getByRole('heading')).toHaveTextContent('Round 1');
});

test('a version 1 checkpoint opens whole, and its biggest lead is the best result', async () => {
  const game = await resume({});
  const name = 'Ogre leads by 1 after 10 rounds. Biggest leads: Rin 3, Ogre 1.';
  expect(screen.getByRole('img', { name })).toBeInTheDocument();
  await game.click('Finish');
  expect(screen.getByRole('group', { name: 'Too few rounds to tell' })).toBeInTheDocument();
  await game.click('Back to Arcade');
  await game.curtain();
  expect(screen.getByRole('button', { name: 'Mind reader Best: 3 ahead' })).toBeInTheDocument();
});

test('a damaged history is explained, and a new game starts', async () => {
  await resume({ history: '12x' });
  expect(screen.getByRole('alert')).toHaveTextContent('a part of it is missing or invalid');
  expect(screen.getByRole('heading')).toHaveTextContent('Round 1');
});
