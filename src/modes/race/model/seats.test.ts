import { expect, test } from 'vitest';
import { newMatch, strongestBeaten } from './match';
import { cycle, DEFAULT_SEATS, join, nameOf, rename, seatOf } from './seats';
import { PARTY } from './tuning';

test('someone alone steers with anything; joined devices steer their own seats only', () => {
  expect(seatOf(DEFAULT_SEATS, 'pad-2', 0)).toBe(0);
  const seats = ['keys-right', 'pad-0', 'pad-0'].reduce(join, DEFAULT_SEATS);
  expect(seats.map(({ by }) => by)).toEqual(['person', 'person', 'nobody', 'nobody']);
  expect(['keys-right', 'pad-0', 'keys-left'].map((one) => seatOf(seats, one, 0))).toEqual([
    0,
    1,
    null,
  ]);
});

test("a device that has not joined steers the screen's own seat, while that has none", () => {
  const seats = DEFAULT_SEATS.map((seat) => ({ ...seat, by: 'person' }));
  expect(seatOf(join(seats, 'pad-0'), 'keys-left', 2)).toBe(2);
});

test('a fifth device finds no seat', () => {
  const full = ['pad-0', 'pad-1', 'pad-2', 'pad-3'].reduce(join, DEFAULT_SEATS);
  expect(join(full, 'keys-left')).toBe(full);
});

test('a seat goes through the bots and back to free', () => {
  const turns = [1, 2, 3, 4].map(
    (count) => Array(count).fill(2).reduce(cycle, DEFAULT_SEATS)[2].by,
  );
  expect(turns).toEqual(['dozy', 'keen', 'sharp', 'nobody']);
});

test('names are never blank, alike, or cut inside a character', () => {
  expect(nameOf(rename(DEFAULT_SEATS, 1, '  '), 1)).toBe('Player 2');
  expect(nameOf(rename(DEFAULT_SEATS, 1, 'Rin'), 1)).toBe('Rin 2');
  expect(nameOf(rename(DEFAULT_SEATS, 0, 'e\u0301'.repeat(11)), 0)).toBe('e\u0301'.repeat(10));
});

test('the best result counts a bot only when a person beats it', () => {
  const beaten = (wins) => strongestBeaten({ ...newMatch(), wins }, PARTY);
  expect([beaten([3, 2, 0, 0]), beaten([3, 3, 0, 0]), beaten([2, 3, 0, 0])]).toEqual([2, 0, 0]);
});
