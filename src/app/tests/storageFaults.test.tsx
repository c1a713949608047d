import { screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { openLocalStorage } from '../../browser/storage';

function browserStorage() {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  return openLocalStorage(life.signal);
}

test('with storage blocked the game plays, and says it is not saving', async () => {
  const blocked = vi.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
    throw new DOMException('denied', 'SecurityError');
  });
  onTestFinished(() => blocked.mockRestore());
  const game = await openApp('#/', browserStorage());
  expect(screen.getByRole('alert')).toHaveTextContent('not saving');
  await game.click('Start');
  await game.curtain();
  game.until('outcome');
  expect(game.main().scene).toBe('duel');
});

test('a damaged save gets the title and a message, and is kept', async () => {
  localStorage.setItem('hexhand:settings', '{"version":1,"sha');
  await openApp('#/', browserStorage());
  expect(screen.getByRole('alert')).toHaveTextContent('cut off');
  expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(localStorage['hexhand:settings']).toBe('{"version":1,"sha');
});
