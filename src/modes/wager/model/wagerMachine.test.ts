import { expect, test } from 'vitest';
import { BEATS, LOSES_TO, throwsFor } from '../../../../tests/support/rivals';
import { run } from '../../../../tests/support/run';
import { SHAPES } from '../../../rules/janken';
import { resultLine } from './lines';
import { wagerMachine } from './wagerMachine';

const [HIS] = throwsFor(0);
const visit = (purse, price?) => run(wagerMachine, { setup: { purse, price }, seed: 0 });
const purseOf = (wager) => wager.now().context.progress.purse;

test.each([
  ['a win pays double', BEATS[HIS], 50_000],
  ['a tie loses the stake', HIS, -50_000],
  ['a loss loses the stake', LOSES_TO[HIS], -50_000],
])('%s, and the stake is taken once', (_, shape, change) => {
  const wager = visit(250_000);
  for (let press = 0; press < 30; press += 1) wager.actor.send({ type: 'bet', shape });
  expect(purseOf(wager)).toBe(200_000);
  expect(wager.checkpoint().purse).toBe(250_000 + change);
  wager.clock.advance(1000);
  wager.actor.send({ type: 'neverMind' });
  expect(wager.now().output.change).toBe(change);
});

test('never mind costs nothing', () => {
  const wager = visit(250_000);
  wager.actor.send({ type: 'neverMind' });
  expect(wager.now().output).toEqual({ change: 0, purse: 250_000, bestPurse: 250_000 });
});

test('one coin short opens no game, and the exact price does', () => {
  const short = visit(49_999);
  short.actor.send({ type: 'bet', shape: 'rock' });
  expect([short.now().value, purseOf(short)]).toEqual(['refusing', 49_999]);
  expect(visit(50_000).now().value).toBe('menu');
});

test('funds are checked again when the stake is taken', () => {
  const wager = visit(50_000);
  wager.actor.send({ type: 'bet', shape: HIS });
  wager.until((state) => state.matches('result'));
  wager.actor.send({ type: 'bet', shape: 'rock' });
  expect([wager.now().value, purseOf(wager)]).toEqual(['refusing', 0]);
});

test.each([
  [0, 10_000],
  [-5, 10_000],
  [25_000.4, 25_000],
  [NaN, 50_000],
])('an asked price of %d coins becomes %d', (asked, price) => {
  expect(visit(0, asked).now().context.price).toBe(price);
});

test('each of the nine pairings has its own line', () => {
  const lines = SHAPES.flatMap((player) =>
    SHAPES.map((opponent) => resultLine({ player, opponent })),
  );
  expect(new Set(lines).size).toBe(9);
});
