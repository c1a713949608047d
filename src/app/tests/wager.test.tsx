import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/wager-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { BEATS, throwsFor } from '../../../tests/support/rivals';

const HIS = throwsFor(7);
const button = (shape) => new RegExp(`^${shape}$`, 'i');

test('the menu gives the price and the tie rule, and a win becomes the best purse', async () => {
  const game = await openApp('#/wager?seed=7');
  expect(screen.getByText(/A tie loses the stake/)).toHaveTextContent('5 gold');
  await game.click(button(BEATS[HIS[0]]));
  expect(screen.getByRole('status')).toHaveTextContent('-5');
  game.until('result');
  expect(screen.getByRole('status')).toHaveTextContent('+10');
  await game.click('Never mind');
  await game.curtain();
  expect(screen.getByRole('button', { name: 'Gambler Best: 30 gold' })).toBeInTheDocument();
});

test('an empty purse is refused by price, with a replay and a way to play again', async () => {
  const game = await openApp('#/wager?seed=7');
  for (const his of HIS.slice(0, 5)) {
    await game.click(button(his));
    game.until('result');
  }
  expect(screen.queryByRole('button', { name: 'Replay' })).toBeNull();
  game.until('over');
  expect(await screen.findByRole('button', { name: 'Replay' })).toBeInTheDocument();
  expect(screen.getByText(/A throw costs 5 gold/)).toBeInTheDocument();
  expect(screen.queryByRole('button', { name: 'Rock' })).toBeNull();
  game.settle();
  await game.user.keyboard('{Enter}');
  await game.curtain();
  expect(screen.getByText('Purse: 25 gold')).toBeInTheDocument();
});

test('a reload in mid-throw does not give the stake back', async () => {
  const first = await openApp('#/wager?seed=7');
  await first.click(button(HIS[0]));
  first.close();
  await openApp();
  expect(screen.getByText('Purse: 20 gold')).toBeInTheDocument();
});

test('a version 1 checkpoint opens whole', async () => {
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/wager');
  await openApp();
  expect(screen.getByText('Purse: 30 gold')).toBeInTheDocument();
  expect(screen.getByText('Peak: 35')).toBeInTheDocument();
});
