import { expect, test } from 'vitest';
import { newJourney } from '../../../adventure';
import { figuresOf } from '../../../adventure/adventureLauncher';
import { partsOf } from './runReport';

test.each([
  [0, 10_060],
  [20, 1500],
])('after %i falls, the parts add up to the score of %i', (falls, score) => {
  const start = newJourney(7);
  const run = figuresOf({ ...start, beat: 'dawn', figures: { ...start.figures, falls } });
  const sum = partsOf(run).reduce((total, { points }) => total + points, 0);
  expect([run.score, sum]).toEqual([score, score]);
});
