import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';
import { openApp } from '../../tests/support/app';
import { memoryStorage } from '../../tests/support/memoryStore';
import { MODE_NAMES, MODES } from './modes';

MODES.tap = {
  title: 'Tap',
  pitch: 'Tap and rest',
  describeBest: ({ tap }) => (tap ? `${tap} taps` : undefined),
  load: () => import('../../tests/support/tap/tapLauncher'),
};
MODE_NAMES.push('tap');

test('one entry gives a mode its route, sound, pause, resume and place in the Arcade', async () => {
  const storage = memoryStorage();
  const first = await openApp('#/arcade', storage.tab());
  expect(screen.getByRole('button', { name: 'Tap' })).toHaveAccessibleDescription('Tap and rest');
  await first.click('Tap');
  await first.curtain();
  expect([window.location.hash, first.main().scene]).toEqual(['#/tap', 'tap']);
  await first.click('Tap');
  await first.click('Tap');
  expect(first.sounds).toContain('coin');

  await first.user.keyboard('{Escape}');
  first.tick(100);
  expect(first.main().phase).toBe('paused');
  await first.user.keyboard('{Escape}');
  expect(first.main().phase).toBe('playing');
  first.close();

  const reloaded = await openApp(undefined, storage.tab());
  expect(screen.getByText('2 so far, best 2')).toBeInTheDocument();
  reloaded.tick(60);
  await reloaded.curtain();
  expect(screen.getByRole('button', { name: 'Tap Best: 2 taps' })).toBeInTheDocument();
});

const restless = createMachine({
  initial: 'ticking',
  states: { ticking: { after: { 1: { target: 'ticking', reenter: true } } } },
});
const fail = () => JSON.parse('{');

test.each([
  ['as it starts', { context: fail }],
  ['while a child runs', { invoke: { src: restless }, after: { 1: { actions: assign(fail) } } }],
])('a machine that throws %s leaves nothing ticking', async (_, config) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const launcher = { machine: createMachine(config), View: () => null, setup: () => null };
  vi.spyOn(MODES.wager, 'load').mockResolvedValue({ launcher });
  const game = await openApp('#/wager');
  game.tick();
  expect(screen.getByRole('alert')).toHaveTextContent('hit an error');
  expect(game.app.clock.isBusy()).toBe(false);
});
