import { expect, test } from 'vitest';
import { NO_EXIT } from '../../modes/sneak';
import { goalOf, mapNameOf } from './briefing';

test.each([
  ['old_harbour.tmx', 'Old harbour'],
  ['école-v1.2.tmj', 'École v1.2'],
  ['.tmx', 'Nameless street'],
])('%s is called %s', (fileName, name) => {
  expect(mapNameOf(fileName)).toBe(name);
});

const EXIT = { x: 1, y: 1, width: 1, height: 1 };

test.each([
  ['Sneak past 2 guards to the exit.', EXIT, [{}, {}]],
  ['Find the exit.', EXIT, []],
  ['Explore, and keep away from 1 guard.', NO_EXIT, [{}]],
  ['Explore. This map has no exit.', NO_EXIT, []],
])('the goal is: %s', (goal, exit, posts) => {
  expect(goalOf({ exit, posts })).toBe(goal);
});
