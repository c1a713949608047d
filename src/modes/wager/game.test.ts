import { expect, test } from 'vitest';
import { BadInput, createSession } from '../../engine/session';
import { gold } from '../../rules/money';
import { wager } from './game';

const start = (setup, seed = 0) => createSession(wager, { setup, seed });

test.each([
  [undefined, { purse: gold(25), price: gold(5) }],
  [{ price: gold(2) }, { purse: gold(25), price: gold(2) }],
  [{ purse: 0 }, { purse: 0, price: gold(5) }],
])('the setup %o is filled in', (setup, table) => {
  expect(start(setup).view(0)).toMatchObject(table);
});

test('a purse out of bounds, an unknown shape and a forged timer are refused', () => {
  expect(() => start({ purse: -1 })).toThrow(BadInput);
  expect(() => start({}).send(0, { type: 'bet', shape: 'lizard' })).toThrow(BadInput);
  expect(() => start({}).send(0, { type: 'xstate.after.throwTime.wager.throwing' })).toThrow(
    BadInput,
  );
});

test('the view is the same for every seed until the hands are out', () => {
  const sessions = Array.from({ length: 20 }, (_, seed) => start({}, seed));
  function viewsAfter(step) {
    sessions.forEach(step);
    return new Set(sessions.map((session) => JSON.stringify(session.view(0)))).size;
  }
  expect(viewsAfter(() => {})).toBe(1);
  expect(viewsAfter((session) => session.send(0, { type: 'bet', shape: 'rock' }))).toBe(1);
  expect(viewsAfter((session) => session.advance(49))).toBe(1);
  expect(viewsAfter((session) => session.advance())).toBe(3);
});

test.each([
  [5, 'Rin won 5 gold from the gambler.'],
  [-25, 'The gambler won 25 gold from Rin.'],
  [0, 'Rin and the gambler broke even.'],
])('a change of %i gold is described as "%s"', (change, sentence) => {
  expect(wager.describe({ change: gold(change) })).toBe(sentence);
});
