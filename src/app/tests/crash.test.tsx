import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';
import { openApp } from '../../../tests/support/app';
import { gameOf } from '../../engine/game';
import { MODES } from '../modes';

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
  const launcher = { game: gameOf(createMachine(config)), Screen: () => null, setup: () => null };
  vi.spyOn(MODES.wager, 'load').mockResolvedValue({ launcher });
  const game = await openApp('#/wager');
  game.tick();
  expect(screen.getByRole('alert')).toHaveTextContent('hit an error');
  expect(game.app.clock.isBusy()).toBe(false);
});
