import { expect, test } from 'vitest';
import { isOnPlatform, isPlatformLit, LANTERN_RADIUS, tilesAround } from './search';

test('a platform counts as lit exactly when a lit block is on it', () => {
  const middle = { x: -2, y: 5 };
  const tiles = tilesAround(middle, 9);
  expect(tiles.filter((tile) => isPlatformLit(middle, tile))).toEqual(
    tiles.filter((tile) =>
      tilesAround(tile, LANTERN_RADIUS).some((lit) => isOnPlatform(middle, lit)),
    ),
  );
});
