import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { gameOf } from '../../engine/game';
import { CURTAIN_TICKS } from '../../engine/ticks';
import { launcher } from '../../modes/wager/wagerLauncher';
import { MODES } from '../modes';

test('the time setting is shown, remembered and used', async () => {
  const storage = memoryStorage();
  const first = await openApp('#/time', storage.tab());
  expect(screen.getByText('3000 ms')).toBeInTheDocument();
  fireEvent.change(screen.getByRole('slider'), { target: { value: 1200 } });
  expect(screen.getByText('1200 ms')).toBeInTheDocument();
  first.close();

  const game = await openApp('#/duel', storage.tab());
  game.tick(180 + 71);
  expect(game.main().phase).toBe('shake');
  game.tick();
  expect(game.main().phase).toBe('reveal');
});

test('mute silences the game', async () => {
  const game = await openApp('#/duel');
  expect(game.sounds).toEqual(['count']);
  await game.user.keyboard('m');
  game.until('outcome');
  expect(game.sounds).toEqual(['count']);
  expect(screen.getByRole('button', { name: 'Mute' })).toBePressed();
});

test('a bad address gets the title and a message, as plain text', async () => {
  const game = await openApp('#/duel?seed=%3Cb%3Ex');
  expect(game.main().scene).toBe('title');
  expect(screen.getByRole('alert')).toHaveTextContent('The seed "<b>x"');
  await game.click('Dismiss');
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([-2, -1, 0, 1, 2])('a change %i ticks from the end of an exit wins', async (offset) => {
  const game = await openApp('#/');
  act(() => game.app.go({ name: 'duel' }));
  game.tick(CURTAIN_TICKS + offset);
  act(() => game.app.go({ name: 'time' }));
  await game.curtain();
  expect([game.main().scene, game.main().phase]).toEqual(['time', undefined]);
  expect(screen.getByRole('heading')).toHaveTextContent('Time setting');
  expect(game.app.clock.isBusy()).toBe(false);
});

const fail = () => JSON.parse('{');

test.each([
  ['view', { Screen: fail }],
  [
    'machine',
    {
      Screen: () => null,
      game: gameOf(createMachine({ after: { 1: { actions: assign(fail) } } })),
    },
  ],
])('a crash in a %s shows a way back', async (_, fault) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(MODES.wager, 'load').mockResolvedValue({ launcher: { ...launcher, ...fault } });
  const game = await openApp('#/wager');
  game.tick();
  expect(screen.getByRole('alert')).toHaveTextContent('hit an error');
  expect(screen.getByRole('button', { name: 'Back to title' })).toHaveFocus();
});
