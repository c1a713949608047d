import { expect, test } from 'vitest';
import { findPath } from './paths';

const open = (isSolid) => ({ isSolid, isOpaque: isSolid, tagAt: () => 0 });

test('a path goes round a wall, through negative coordinates', () => {
  const wall = open((x, y) => x === 0 && y > -3);
  const path = findPath(wall, { x: -1, y: 0 }, { x: 1, y: 0 });
  expect(path).toHaveLength(8);
  expect(path).toContainEqual({ x: 0, y: -3 });
});

test('in an endless world, a hopeless search ends', () => {
  const wall = open((x) => x === 0);
  expect(findPath(wall, { x: -1, y: 0 }, { x: 1, y: 0 })).toEqual([]);
});
