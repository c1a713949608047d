import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/duel-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { BEATS, LOSES_TO, throwsFor } from '../../../tests/support/rivals';

const HIS = throwsFor(7);
const KEYS = { rock: '1', paper: '2', scissors: '3' };
const timeBar = () => screen.getByRole('progressbar', { name: 'Time' });

async function throwShape(game, shape) {
  game.until('shake');
  await game.user.keyboard(`[Digit${KEYS[shape]}]{Enter}`);
  game.until('outcome');
}

test.each([
  ['Victory!', BEATS[HIS[0]], 'Rin: 1'],
  ['Draw', HIS[0], 'Rin: 0'],
  ['You Lose', LOSES_TO[HIS[0]], 'Enemy: 1'],
])('"%s" is announced, with the score', async (message, shape, score) => {
  const game = await openApp('#/duel?seed=7');
  await throwShape(game, shape);
  expect(screen.getByRole('status')).toHaveTextContent(message);
  expect(screen.getByText(score)).toBeInTheDocument();
});

test('both hands appear on the same tick, and not before', async () => {
  const game = await openApp('#/duel?seed=7');
  const poses = () => screen.getAllByRole('img').map((one) => one.getAttribute('aria-label'));
  game.until('shake');
  await game.click('Selection: rock');
  game.tick(179);
  expect(poses()).toEqual(['Fox: shake', 'Rin: shake']);
  game.tick();
  expect(poses()).toEqual([`Fox: ${HIS[0]}`, 'Rin: paper']);
  expect(game.sounds.slice(-2)).toEqual(['select', 'result']);
});

test('the time bar fills without a React commit', async () => {
  const game = await openApp('#/duel');
  game.until('shake');
  const before = game.commits();
  expect(timeBar()).toHaveAttribute('aria-valuenow', '0');
  game.tick(90);
  expect(timeBar()).toHaveAttribute('aria-valuenow', '1500');
  game.tick(89);
  expect(game.commits()).toBe(before);
  game.tick();
  expect(timeBar()).toHaveAttribute('aria-valuenow', '3000');
  game.until('countdown');
  expect(timeBar()).toHaveAttribute('aria-valuenow', '0');
});

test.each([
  ['Esc', (game) => game.user.keyboard('{Escape}')],
  [
    'a hidden tab',
    () => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
      fireEvent(document, new Event('visibilitychange'));
    },
  ],
])('%s freezes the round, keys and all', async (_, pause) => {
  const game = await openApp('#/duel');
  game.until('shake');
  game.tick(30);
  await pause(game);
  game.tick(500);
  await game.user.keyboard('[Digit2]');
  expect(game.main().phase).toBe('paused');

  await game.click('Resume');
  expect(timeBar()).toHaveAttribute('aria-valuenow', '500');
  expect(screen.getByRole('button', { name: 'Selection: rock' })).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Throw now' })).toHaveFocus();
  game.tick(149);
  expect(game.main().phase).toBe('shake');
});

test('a lost level offers another try, or the title', async () => {
  const game = await openApp('#/duel?seed=7');
  for (const [rounds, choice] of [
    [HIS.slice(0, 2), 'Try again'],
    [HIS.slice(2, 4), 'Back to title'],
  ]) {
    for (const his of rounds) await throwShape(game, LOSES_TO[his]);
    game.until('level-end');
    await game.click(choice);
    await game.curtain();
  }
  expect(game.main().scene).toBe('title');
  expect(window.location.hash).toBe('#/');
});

test('a reload in mid-countdown resumes at the checkpoint, and the round ends once', async () => {
  const first = await openApp('#/duel?seed=7');
  await throwShape(first, BEATS[HIS[0]]);
  first.until('countdown');
  first.tick(100);
  first.close();

  const game = await openApp();
  expect(screen.getByText('Rin: 1')).toBeInTheDocument();
  await throwShape(game, BEATS[HIS[1]]);
  game.tick(2000);
  expect(screen.getByText('Rin: 2')).toBeInTheDocument();
  expect(game.sounds.filter((cue) => cue === 'result')).toHaveLength(1);
});

test('a version 1 checkpoint opens whole, and Restart leaves it behind', async () => {
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/duel');
  const game = await openApp();
  expect(screen.getByRole('heading')).toHaveTextContent('Level 2');
  expect(window.history.state.bookmark.progress).toEqual(bookmarkV1.progress);
  await game.click('Pause');
  await game.click('Restart');
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Restart?');
  await game.click('Restart');
  await game.curtain();
  expect(screen.getByRole('heading')).toHaveTextContent('Level 1');
});

test('a damaged checkpoint is explained, and the duel starts afresh', async () => {
  const bookmark = { ...bookmarkV1, progress: { ...bookmarkV1.progress, level: 9 } };
  window.history.replaceState({ bookmark }, '', '#/duel');
  await openApp();
  expect(screen.getByRole('alert')).toHaveTextContent('a part of it is missing or invalid');
  expect(screen.getByRole('heading')).toHaveTextContent('Level 1');
});
