import { expect, test } from 'vitest';
import { newRound } from '../../../../../tests/support/races';
import { withRacer } from '../../model/meadow';
import { meadowViewFor } from '../../model/meadowView';
import { createTrailPainter, MOST_PATCHES } from './trailPainter';

function trailOf(path) {
  const parent = document.createElement('div');
  const meadow = withRacer(newRound(['person'], 1), 0, (one) => ({ ...one, path }));
  createTrailPainter(parent)(meadowViewFor(meadow, 0));
  return parent;
}

test('walking to and fro leaves each lit block and footprint once', () => {
  const trail = trailOf([0, 1, 0, 1, 0].map((x) => ({ x, y: 0 })));
  expect(trail.querySelectorAll('[style*=background-position]')).toHaveLength(21 + 5);
  expect(trail.querySelectorAll('[data-feet]')).toHaveLength(2);
});

test('a long walk keeps a bounded trail', () => {
  const trail = trailOf(Array.from({ length: 50 }, (_, pace) => ({ x: pace * 5 + 2, y: 0 })));
  expect(trail.childElementCount).toBe(MOST_PATCHES);
});
