import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { choose, PAD } from '../../../tests/support/padPlayer';
import { fakePads } from '../../../tests/support/pads';
import { storageWith } from '../../../tests/support/settings';
import { newJourney } from '../../adventure';
import { gold } from '../../rules/money';

const POUCH = { rock: 1, paper: 0, scissors: 0 };

async function openAt(beat, changes = {}) {
  const run = { ...newJourney(1), beat, pouch: POUCH, purse: gold(20), ...changes };
  const game = await openApp(
    '#/adventure',
    storageWith({}, { adventure: { version: 2, run } }).tab(),
  );
  const sold = () => game.app.adventure.get().run.underway?.basket.sold ?? [];
  return { ...game, sold };
}
const pouchOf = (whose) => screen.getByRole('img', { name: RegExp(`^${whose} pouch`) }).ariaLabel;

test('a number picks a ware out, and the same number buys it', async () => {
  const game = await openAt('market');
  const before = pouchOf('Your');
  await game.user.keyboard('[Digit1][Digit2]');
  expect(game.sold()).toEqual([]);
  expect(screen.getByRole('button', { name: /^Buy Tokens/ })).toHaveFocus();
  await game.user.keyboard('[Digit2]');
  expect([game.sold(), game.sounds.at(-1)]).toEqual([[1], 'buy']);
  expect(pouchOf('Your')).not.toBe(before);
  expect(screen.getByRole('button', { name: /^Tokens, Sold/ })).toBeInTheDocument();
});

test('an Enter at the greeting buys nothing, and an arrow and Enter buy', async () => {
  const game = await openAt('market');
  await game.user.keyboard('{Enter}');
  expect(game.sold()).toEqual([]);
  await game.user.keyboard('{ArrowRight}{Enter}');
  expect(game.sold()).toEqual([1]);
});

test('a first tap only asks about a ware, and a mouse buys with one click', async () => {
  const game = await openAt('market', { hp: 2 });
  const tap = (name) =>
    game.user.pointer({ keys: '[TouchA]', target: screen.getByRole('button', { name }) });
  await tap(/^Tea/);
  expect(game.sold()).toEqual([]);
  expect(screen.getByText(/mends 2 HP. Tap again to buy/)).toBeInTheDocument();
  await tap(/^Buy Tea/);
  expect(screen.getByRole('meter', { name: 'HP' })).toHaveAttribute('aria-valuenow', '4');
  await game.click(/^(Rock|Paper|Scissors),/);
  expect(game.sold()).toEqual([2, 0]);
});

test('a pad buys, visits the gambler and leaves', async () => {
  const pads = fakePads();
  const game = await openAt('market');
  const pad = pads.plugIn();
  for (const button of [PAD.right, PAD.A]) pad.tap(button);
  expect(game.sold()).toEqual([1]);
  for (const name of ['Wager', 'Never mind', 'Raise the cannon']) {
    game.settle();
    choose(pad, name);
  }
  expect(game.app.adventure.get().run.beat).toBe('defence');
});

test('a wasted ware says so on its tag, and the keeper refuses it', async () => {
  const game = await openAt('market');
  await game.click(/^Tea, Full HP/);
  expect(screen.getByText(/Not a scratch/)).toBeInTheDocument();
  expect([game.sold(), game.sounds.at(-1)]).toEqual([[], 'refuse']);
});

test('the stall leads to what can be bought, and else to the way on', async () => {
  const stocked = { pouch: { rock: 3, paper: 3, scissors: 3 }, purse: gold(10) };
  const game = await openAt('market', { ...stocked, hp: 4, clues: 2 });
  expect(screen.getByRole('button', { name: /^Tea, 8 gold.*Best buy/ })).toHaveFocus();
  game.close();
  await openAt('market', { ...stocked, clues: 2 });
  expect(screen.getByRole('button', { name: 'Raise the cannon' })).toHaveFocus();
});

test.each([
  [5, 'You are 3 gold short. Feeling lucky?'],
  [4, 'You are 4 gold short, dear.'],
])('the keeper suggests a wager only to one who can pay for it: %i gold', async (purse, line) => {
  const game = await openAt('market', { hp: 2, purse: gold(purse) });
  await game.click(/^Tea/);
  expect(screen.getByText(line)).toBeInTheDocument();
});

test.each([
  ['market', /1 rock, no paper/],
  ['defence', /1 rock, no paper/],
  ['reward', /1 rock, no paper/],
  // After a fall, the pouch shown is the one that the player gets back.
  ['fallen', /2 rock, 2 paper/],
])('both pouches are in view in the %s', async (beat, hers) => {
  await openAt(beat, { district: 1 });
  expect(pouchOf('Your')).toMatch(hers);
  expect(pouchOf("Crane's")).toMatch(/rock/);
});

test.each([true, false])(
  'the reward says whether the pouch was topped up: %s',
  async (wasToppedUp) => {
    await openAt('reward', { district: 1, wasToppedUp });
    expect(screen.queryByText(/and the shapes you lacked/) !== null).toBe(wasToppedUp);
  },
);
