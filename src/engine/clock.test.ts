import { expect, test } from 'vitest';
import { createClock } from './clock';

test('chained timers do not drift, however many ticks are stepped at once', () => {
  const clock = createClock();
  const firedAt = [];
  const chain = () => clock.setTimeout(() => firedAt.push(clock.now()) && chain(), 7);
  chain();
  clock.advance(30);
  expect(firedAt).toEqual([7, 14, 21, 28]);
});

test('a frozen clock neither counts nor asks for frames', () => {
  const clock = createClock();
  clock.setTimeout(() => clock.setFrozen(true), 2);
  clock.setTimeout(() => {}, 3);
  clock.advance(100);
  expect([clock.now(), clock.isBusy()]).toEqual([2, false]);
  clock.setFrozen(false);
  expect(clock.isBusy()).toBe(true);
});

test('a timer cleared by another on the same tick does not fire', () => {
  const clock = createClock();
  const fired = [];
  clock.setTimeout(() => clock.clearTimeout(second), 1);
  const second = clock.setTimeout(() => fired.push('second'), 1);
  clock.advance();
  expect(fired).toEqual([]);
});
