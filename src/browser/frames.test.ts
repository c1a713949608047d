import { expect, test, vi } from 'vitest';
import { createClock } from '../engine/clock';
import { driveClock } from './frames';

function display(pace?) {
  const requests = [];
  vi.stubGlobal('requestAnimationFrame', (callback) => requests.push(callback));
  const clock = createClock();
  const onCrash = vi.fn();
  driveClock(clock, onCrash, pace);
  const frame = (time) => requests.splice(0).forEach((callback) => callback(time));
  return { clock, requests, frame, onCrash };
}

test.each([30, 60, 120, 144])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  const { clock, frame } = display();
  clock.setTimeout(() => {}, 10_000);
  for (let index = 0; index <= 10 * hertz; index += 1) frame(5000 + (index * 1000) / hertz);
  expect(clock.now()).toBe(600);
});

test('jittery 60 Hz frames still take one tick each', () => {
  const { clock, frame } = display();
  clock.setTimeout(() => {}, 10_000);
  for (let index = 0; index < 300; index += 1) {
    frame((index * 1000) / 60 + [0, 1.5, -1.5][index % 3]);
    expect(clock.now()).toBe(index);
  }
});

test('a long gap drops time', () => {
  const { clock, frame } = display();
  clock.setTimeout(() => {}, 10_000);
  frame(0);
  frame(60_000);
  expect(clock.now()).toBe(6);
});

test('no frame is requested while nothing waits, and rest is not counted as time', () => {
  const { clock, requests, frame } = display();
  expect(requests).toHaveLength(0);
  clock.setTimeout(() => {}, 1);
  frame(0);
  frame(17);
  expect(requests).toHaveLength(0);
  clock.setTimeout(() => {}, 100);
  frame(9000);
  expect([clock.now(), requests.length]).toEqual([1, 1]);
});

test('an error in a tick is reported as a crash', () => {
  const { clock, frame, onCrash } = display();
  clock.setTimeout(() => JSON.parse('{'), 1);
  frame(0);
  expect(() => frame(17)).toThrow(SyntaxError);
  expect(onCrash).toHaveBeenCalledOnce();
});

test('at half pace, ten seconds are 300 ticks', () => {
  const { clock, frame } = display(() => 0.5);
  clock.setTimeout(() => {}, 10_000);
  for (let index = 0; index <= 600; index += 1) frame((index * 1000) / 60);
  expect(clock.now()).toBe(300);
});
