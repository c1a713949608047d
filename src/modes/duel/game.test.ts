import { expect, test } from 'vitest';
import { BadInput, createSession } from '../../engine/session';
import { duel } from './game';

function shaking(setup) {
  const session = createSession(duel, { setup, seed: 0 });
  session.advance(180);
  return session;
}

test.each([
  [undefined, { shakeMs: 3000 }],
  [{ shakeMs: 1000 }, { shakeMs: 1000 }],
  [{ untimed: true }, { shakeMs: 3000, untimed: true }],
])('the setup %o is filled in', (setup, full) => {
  expect(shaking(setup).snapshot.context.setup).toEqual(full);
});

test.each([99, 3_600_001, 1000.5, '1000'])('a shake of %j ms is refused', (shakeMs) => {
  expect(() => shaking({ shakeMs })).toThrow(BadInput);
});

test.each([
  { type: 'pick', shape: 'lizard' },
  { type: 'round.judged', outcome: 'win' },
])('a seat may not send %o', (event) => {
  expect(() => shaking({}).send(0, event)).toThrow(BadInput);
});

test('the view has the share of the shake that is gone, which a throw stops', () => {
  const [thrown, waited] = [shaking({ shakeMs: 1000 }), shaking({ shakeMs: 1000 })];
  for (let tick = 0; tick <= 60; tick += 1) {
    expect(waited.view(0)).toMatchObject({
      phase: tick < 60 ? 'shake' : 'reveal',
      timeUsed: tick / 60,
    });
    waited.advance();
  }
  thrown.advance(30);
  thrown.send(0, { type: 'throw' });
  thrown.advance(50);
  expect(thrown.view(0)).toMatchObject({ phase: 'outcome', timeUsed: 0.5 });
});

test('an untimed shake uses no time, and goes idle', () => {
  const session = shaking({ shakeMs: 1000, untimed: true });
  session.advance(60);
  expect(session.isBusy).toBe(false);
  expect(session.view(0)).toMatchObject({ phase: 'shake', timeUsed: 0 });
});

test('the end is described with its winner', () => {
  const tally = { win: 6, draw: 0, loss: 2 };
  expect(duel.describe({ won: true, tally })).toBe('Rin beat all 3 rivals.');
  expect(duel.describe({ won: false, tally })).toBe('The rival won, and Rin gave up.');
});
