import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import duelBookmark from '../../../tests/fixtures/saves/duel-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { launcher as drum } from '../../../tests/support/drum/drumLauncher';
import { fakePads } from '../../../tests/support/pads';
import { LOSES_TO, throwsFor } from '../../../tests/support/rivals';
import { LONGEST_GUARD_TICKS, QUIET_TICKS } from '../../input/pressGuard';
import { MODES } from '../modes';

const button = (name) => screen.getByRole('button', { name });

/** Plays the throw that loses a level. `end` goes on to the tick in which the result appears. */
async function loseLevel(level = 0) {
  const progress = { ...duelBookmark.progress, level, wins: 0, losses: 1 };
  window.history.replaceState({ bookmark: { ...duelBookmark, progress } }, '', '#/duel');
  const game = await openApp();
  game.until('shake');
  const { round } = game.app.actor.getSnapshot().context.game.session.snapshot.children;
  await game.click(new RegExp(`^${LOSES_TO[round.getSnapshot().context.opponent]}`, 'i'));
  game.until('outcome');
  return {
    ...game,
    end: () => game.until('level-end'),
    hasGoneOn() {
      game.tick(15);
      return game.main().phase !== 'level-end';
    },
  };
}

describe('a result', () => {
  test('looks shut in its first moment, says why a press did nothing, and then opens', async () => {
    const game = await loseLevel();
    game.end();
    expect(button('Try again')).toHaveAttribute('aria-disabled', 'true');
    game.tick(QUIET_TICKS - 1);
    await game.user.click(button('Try again'));
    expect(screen.getByText('Let go for a moment')).toBeInTheDocument();
    game.tick(QUIET_TICKS);
    expect(screen.queryByText('Let go for a moment')).toBeNull();
    expect(button('Try again')).not.toHaveAttribute('aria-disabled');
    await game.user.keyboard(' ');
    expect(game.hasGoneOn()).toBe(true);
  });

  test('ignores a finger that went down before it, however late it lifts', async () => {
    const game = await loseLevel();
    fireEvent.pointerDown(button('Throw now'));
    game.end();
    game.tick(200);
    fireEvent.pointerUp(button('Try again'));
    fireEvent.click(button('Try again'), { detail: 1 });
    expect(game.hasGoneOn()).toBe(false);
    await game.click('Try again');
    expect(game.hasGoneOn()).toBe(true);
  });

  test('ignores keys, a button and a stick that are held from before it', async () => {
    const pads = fakePads();
    const game = await loseLevel();
    const pad = pads.plugIn();
    pad.hold(0);
    pad.tilt(0, 1);
    game.end();
    game.settle();
    pads.wait(1000);
    for (const [code, key] of [['Enter'], ['Space', ' '], ['ArrowDown']]) {
      // The browser would press the button, if the key were left to it.
      const repeated = { code, key: key ?? code, repeat: true };
      expect(fireEvent.keyDown(button('Try again'), repeated)).toBe(false);
    }
    expect(button('Try again')).toHaveFocus();
    expect(game.hasGoneOn()).toBe(false);
  });

  test('lets through in the end someone who cannot stop pressing', async () => {
    const game = await loseLevel();
    game.end();
    let ticks = 0;
    for (; game.main().phase === 'level-end' && ticks < 2000; ticks += 30) {
      await game.user.keyboard('{Enter}');
      game.tick(30);
    }
    expect(ticks).toBe(LONGEST_GUARD_TICKS + 30);
  });

  test('never keeps Mute or Pause waiting, and the pause menu answers at once', async () => {
    const game = await loseLevel();
    game.end();
    await game.user.click(button('Mute'));
    expect(button('Mute')).toBePressed();
    await game.user.keyboard('{Escape}');
    expect(game.main().phase).toBe('paused');
    await game.user.keyboard('{Enter}');
    expect(game.main().phase).toBe('level-end');
  });
});

test('a game that ends by itself in the Arcade guards it, and a way out does not', async () => {
  const load = vi.spyOn(MODES.wager, 'load').mockResolvedValue({ launcher: drum });
  const first = await openApp('#/wager');
  while (first.app.actor.getSnapshot().matches('playing')) first.tick();
  await first.curtain();
  expect(button('Duel')).toHaveAttribute('aria-disabled', 'true');
  first.close();

  load.mockRestore();
  const game = await openApp('#/wager');
  await game.click('Never mind');
  await game.curtain();
  expect(button('Duel')).not.toHaveAttribute('aria-disabled');
});

test('the shapes rest as soon as the purse is empty, so the last result is seen', async () => {
  const game = await openApp('#/wager?seed=7');
  for (const tie of throwsFor(7, 5)) {
    await game.click(new RegExp(tie, 'i'));
    game.until('result');
  }
  expect(button('Rock')).toHaveAttribute('aria-disabled', 'true');
  await game.user.keyboard('1{Enter}');
  expect(game.main().phase).toBe('result');
});

describe('quitting', () => {
  test('asks before it ends a run, and Esc or a second Enter keeps the run', async () => {
    const game = await loseLevel(1);
    game.end();
    for (const key of ['{Escape}', '{Enter}', '{Tab}{Tab}{Enter}']) {
      await game.click('Back to title');
      expect(screen.getByRole('dialog')).toHaveAccessibleDescription(/1 level won/);
      await game.user.keyboard(key);
      expect(screen.queryByRole('dialog')).toBeNull();
      expect(game.hasGoneOn()).toBe(false);
    }
    await game.user.keyboard('{Enter}{ArrowDown}{Enter}');
    await game.curtain();
    expect(game.main().scene).toBe('title');
  });

  test.each([
    ['a game under way', '#/reader', '1', true],
    ['a game not begun', '#/reader', '', false],
    ['the adventure, which is saved', '#/adventure', '{Enter}', false],
  ])('from the pause menu of %s', async (_, hash, keys, asks) => {
    const game = await openApp(hash);
    await game.user.keyboard(`${keys}{Escape}`);
    await game.click('Back to title');
    expect(screen.queryByRole('dialog', { name: 'Back to title?' }) !== null).toBe(asks);
    await game.curtain();
    expect(game.main().scene === 'title').toBe(!asks);
  });
});
