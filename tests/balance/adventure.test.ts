import { expect, test } from 'vitest';
import { playAdventure } from '../support/adventurers';
import { IS_FULL, mean, seeds, share, tell } from '../support/seeds';

const lastOf = (checkpoints) => checkpoints.at(-1);

test('a careful bot finishes every seed, and most without a fall', () => {
  const runs = seeds({ full: 100, quick: 2 }).map((seed) => lastOf(playAdventure('careful', seed)));
  const unhurt = share(runs, ({ figures }) => figures.falls === 0);
  const minutes = mean(runs, ({ figures }) => figures.ticks / 3600).toFixed(1);
  tell(`Careful: ${unhurt} without a fall, in ${minutes} minutes`);
  expect(share(runs, ({ beat }) => beat === 'dawn')).toBe(1);
  // A few seeds cannot show a share.
  if (!IS_FULL) return;
  expect(unhurt).toBeGreaterThanOrEqual(0.6);
  expect(unhurt).toBeLessThanOrEqual(0.9);
});

test('a careless bot almost never finishes without a fall', () => {
  const runs = seeds({ full: 100, quick: 2 }).map((seed) =>
    lastOf(playAdventure('careless', seed, true)),
  );
  const unhurt = share(runs, ({ beat }) => beat === 'dawn');
  tell(`Careless: ${unhurt} without a fall`);
  expect(unhurt).toBeLessThan(0.05);
});
