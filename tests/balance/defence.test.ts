import { expect, test } from 'vitest';
import { defend } from '../support/defence';
import { mean, seeds, share, tell } from '../support/seeds';

const GAMES = { reader: { full: 200, quick: 4 }, masher: { full: 20, quick: 1 } };

function measure(kind, odds) {
  const results = seeds(GAMES[kind]).map((seed) => defend(kind, odds, seed).now().output);
  const figures = {
    lost: mean(results, ({ health }) => (health.dead ? 6 : 5 - health.hp)),
    seconds: mean(results, ({ ticks }) => ticks / 60),
    saucer: share(results, ({ saucerShot }) => saucerShot),
    overrun: share(results, ({ overrun }) => overrun),
    dead: share(results, ({ health }) => health.dead),
  };
  const told = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toFixed(2)}`);
  tell(`Defence ${kind} ${JSON.stringify(odds)}: ${told.join(', ')}`);
  return figures;
}

test.each([0, 1, 2])('difficulty %d: a reader takes a minute, and a masher pays', (difficulty) => {
  const read = measure('reader', { difficulty });
  expect(read.seconds).toBeGreaterThan(42);
  expect(read.seconds).toBeLessThan(70);
  expect(read.lost).toBeLessThan(1.1 + difficulty / 2);
  expect(read.saucer).toBeGreaterThan(0.6);
  expect(measure('masher', { difficulty }).lost).toBeGreaterThanOrEqual(3);
});

test('extra invaders and few shields cost HP', () => {
  const crowded = measure('reader', { difficulty: 2, extraInvaders: 24, shields: 1 });
  expect(crowded.lost).toBeGreaterThan(1.5);
});

test('a second shot saves time', () => {
  expect(measure('reader', { difficulty: 1, volley: 2 }).seconds).toBeLessThan(42);
});
