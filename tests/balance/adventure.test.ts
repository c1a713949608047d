import { expect, test } from 'vitest';
import { playAdventure } from '../support/adventurers';
import { IS_FULL, mean, seeds, share, tell } from '../support/seeds';

test('a careful bot finishes every seed, and most without a fall', () => {
  const runs = seeds({ full: 100, quick: 2 }).map((seed) => playAdventure('careful', seed));
  const unhurt = share(runs, ({ figures }) => figures.falls === 0);
  const minutes = mean(runs, (run) => run.minutes).toFixed(1);
  tell(`Careful: ${unhurt} without a fall, in ${minutes} minutes`);
  expect(share(runs, ({ beat }) => beat === 'dawn')).toBe(1);
  // A few seeds cannot show a share.
  if (!IS_FULL) return;
  expect(unhurt).toBeGreaterThanOrEqual(0.6);
  expect(unhurt).toBeLessThanOrEqual(0.9);
});

test.runIf(IS_FULL)('a bot that reads every line and stops to look still finishes', () => {
  const runs = seeds({ full: 40, quick: 0 }).map((seed) => playAdventure('paced', seed));
  const unhurt = share(runs, ({ figures }) => figures.falls === 0);
  tell(
    `Paced: ${unhurt} without a fall, in ${mean(runs, (run) => run.minutes).toFixed(1)} minutes`,
  );
  expect(share(runs, ({ beat }) => beat === 'dawn')).toBe(1);
});

test('a careless bot almost never finishes without a fall', () => {
  const runs = seeds({ full: 100, quick: 2 }).map((seed) => playAdventure('careless', seed, true));
  const unhurt = share(runs, ({ beat }) => beat === 'dawn');
  tell(`Careless: ${unhurt} without a fall`);
  expect(unhurt).toBeLessThan(0.05);
});
