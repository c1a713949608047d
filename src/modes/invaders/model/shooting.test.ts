import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lighting, quietArena, ticksOf } from '../../../../tests/support/sky';
import { isJammed } from './arena';
import { SQUARES } from './board';
import { pressSquare } from './shooting';

const press = (arena, ...squares) => squares.reduce(pressSquare, arena);

test('one to three squares light, every count and square as often as another', () => {
  const sets = Array.from(
    { length: 1800 },
    (_, seed) => ticksOf(quietArena({}, seed), 1)[0].board.lit,
  );
  for (const count of [1, 2, 3]) {
    expect(sets.filter((lit) => lit.length === count).length / 1800).toBeCloseTo(1 / 3, 1);
  }
  for (const square of SQUARES) {
    expect(sets.filter((lit) => lit.includes(square)).length / 1800).toBeCloseTo(1 / 3, 1);
  }
});

test.each([
  [1, 90],
  [20, 42],
])('in wave %i the board changes every %i ticks', (wave, period) => {
  const boards = ticksOf(quietArena({ wave }), period + 1).map(({ board }) => board);
  expect(boards.findIndex((board) => board !== boards[0])).toBe(period);
});

test('a lit square fires and goes out; an emptied board relights in 15 ticks', () => {
  const arena = press(lighting(quietArena(), [4]), 4);
  expect(arena).toMatchObject({ shots: [{ pierces: 0 }], board: { lit: [] }, cues: ['shot'] });
  expect(ticksOf(arena, 20).findIndex(({ board }) => board.lit.length > 0)).toBe(14);
});

test('clearing a set makes only its last shot pierce', () => {
  const { shots } = press(lighting(quietArena(), [1, 2, 6]), 6, 1, 2);
  expect(shots.map(({ pierces }) => pierces)).toEqual([0, 0, 1]);
});

test('an unlit key costs 10 points and jams the cannon for 30 ticks', () => {
  const arena = press(lighting(quietArena({ score: 25 }), [1]), 2, 1);
  expect(arena).toMatchObject({ score: 15, shots: [], board: { lit: [1] } });
  expect(ticksOf(arena, 40).findIndex((later) => !isJammed(later))).toBe(29);
});

test('a key that has only just gone out is forgiven, once', () => {
  const changed = ticksOf(lighting(quietArena(), SQUARES), 91).at(-1);
  const late = SQUARES.find((square) => !changed.board.lit.includes(square));
  expect(press(changed, late)).toMatchObject({ shots: [], tally: { jams: 0 } });
  expect(press(changed, late, late).tally.jams).toBe(1);
  expect(press(ticksOf(changed, 30).at(-1), late).tally.jams).toBe(1);
});

test('with Chord, only the last key of a set fires', () => {
  const arena = lighting(quietArena({ chord: true }), [2, 3, 5]);
  expect(press(arena, 5, 2).shots).toHaveLength(0);
  expect(press(arena, 5, 2, 3).shots).toHaveLength(1);
});

test('whatever is pressed, no shot comes without a lit key and the score is never negative', () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(...SQUARES), fc.integer({ min: 1, max: 45 })), {
    minLength: 20,
    maxLength: 40,
  });
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), presses, (seed, chord, moves) => {
      let arena = quietArena({ chord }, seed);
      for (const [square, wait] of moves) {
        const pressed = pressSquare(arena, square);
        const mayFire = arena.board.lit.includes(square) && !isJammed(arena);
        expect(pressed.shots.length - arena.shots.length).toBeLessThanOrEqual(mayFire ? 1 : 0);
        expect(pressed.score).toBeGreaterThanOrEqual(0);
        arena = ticksOf(pressed, wait).at(-1);
        expect(arena.shots.every(({ id }) => id <= pressed.lastId)).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});
