import { act, fireEvent } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import replayLink from '../../../tests/fixtures/replays/wager.v1.link.txt?raw';
import { openApp } from '../../../tests/support/app';
import { PAD } from '../../../tests/support/padPlayer';
import { fakePads } from '../../../tests/support/pads';
import { keepScreenAwake, PAD_IDLE_MS } from '../background/keepScreenAwake';

const REPLAY = new URL(replayLink).hash;

test.each(['duel', 'sneak', 'invaders', 'race'])(
  '%s pauses when the window loses focus, and a pad cannot resume it from there',
  async (name) => {
    const pads = fakePads();
    const game = await openApp(`#/${name}?seed=1`);
    await game.user.keyboard('{Enter}');
    const pad = pads.plugIn();
    fireEvent.blur(window);
    pad.tap(9);
    fireEvent.focus(window);
    expect(game.main().phase).toBe('paused');
    pad.tap(9);
    expect(game.main().phase).not.toBe('paused');
  },
);

test('a game that loads after the player has left starts paused', async () => {
  const game = await openApp('#/');
  await game.click('Start');
  fireEvent.blur(window);
  await game.curtain();
  expect(game.main()).toMatchObject({ scene: 'duel', phase: 'paused' });
});

test.each([
  ['a replay', REPLAY],
  ['the workshop', '#/workshop'],
  ['a game that is waiting for the player', '#/invaders'],
])('%s is not covered when another window has the focus', async (_, hash) => {
  const game = await openApp(hash);
  const { phase } = game.main();
  fireEvent.blur(window);
  expect(game.main().phase).toBe(phase);
});

async function openWithLock(hash) {
  const pads = fakePads();
  const locks = new Set();
  navigator.wakeLock = {
    async request() {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    },
  };
  const game = await openApp(hash);
  keepScreenAwake(game.app);
  async function held() {
    await act(async () => {});
    return locks.size;
  }
  return { ...game, pad: pads.plugIn(), held };
}

test('the screen stays awake for play with a pad, and for nothing else', async () => {
  const { pad, held, ...game } = await openWithLock('#/invaders?seed=1');
  await game.user.keyboard('{Enter}');
  expect(await held()).toBe(0);
  pad.tap(14);
  pad.tap(15);
  expect(await held()).toBe(1);
  pad.tap(9);
  expect(await held()).toBe(0);
  pad.tap(9);
  expect(await held()).toBe(1);
  await game.user.keyboard('1');
  expect(await held()).toBe(0);
  pad.tap(14);
  act(() => game.app.go({ name: 'title' }));
  await game.curtain();
  pad.tap(PAD.B);
  expect(await held()).toBe(0);
});

test('a pad that is put down lets the screen sleep', async () => {
  const { pad, held } = await openWithLock('#/wager');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  for (const wait of [PAD_IDLE_MS - 1, PAD_IDLE_MS - 1]) {
    pad.tap(14);
    vi.advanceTimersByTime(wait);
    expect(await held()).toBe(1);
  }
  vi.advanceTimersByTime(1);
  expect(await held()).toBe(0);
});

test('the screen stays awake while a replay plays', async () => {
  const { held, ...game } = await openWithLock(REPLAY);
  game.tick(5);
  expect(await held()).toBe(1);
  await game.click('Pause');
  expect(await held()).toBe(0);
  await game.click('Play');
  expect(await held()).toBe(1);
  act(() => game.app.clock.advance(20_000));
  expect([game.main().phase, await held()]).toEqual(['over', 0]);
});
