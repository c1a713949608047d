import { expect, test } from 'vitest';
import { draw, seedRandom } from '../../../engine/random';
import { launchSaucer } from './saucer';

test('saucers come from both sides, worth 50, 100, 150 or 300', () => {
  const [saucers] = draw(seedRandom(0), (random) =>
    Array.from({ length: 50 }, () => launchSaucer(2, random)),
  );
  expect(new Set(saucers.map(({ worth }) => worth))).toEqual(new Set([50, 100, 150, 300]));
  expect(new Set(saucers.map(({ speed }) => speed))).toEqual(new Set([2, -2]));
});
