import { expect, test } from 'vitest';
import { isPlatformLit, newRound } from '../../../../tests/support/races';
import { surfaceAt } from '../../../world/model/blocks';
import { isSame } from '../../../world/model/geometry';
import { isOnPlatform, LANTERN_RADIUS, tilesAround } from '../../../world/model/search';
import { blocksIn, lightAt, showsPlatform } from './lantern';
import { goalOf } from './meadow';

const meadow = newRound(['person'], 1);
const goal = goalOf(meadow);
const tiles = tilesAround(goal, 9);

test('a platform counts as lit exactly when a lit block is on it', () => {
  const near = tiles.filter((tile) =>
    tilesAround(tile, LANTERN_RADIUS).some((lit) => isOnPlatform(goal, lit)),
  );
  expect(tiles.filter((tile) => showsPlatform(lightAt(meadow, tile)))).toEqual(near);
  expect(tiles.filter((tile) => isPlatformLit(goal, tile))).toEqual(near);
});

test('a light gives back every block that the lantern reaches', () => {
  for (const here of tiles) {
    expect(blocksIn(lightAt(meadow, here), here)).toEqual(
      tilesAround(here, LANTERN_RADIUS).map((tile) => ({
        tile,
        surface: isSame(tile, goal) ? 'goal' : surfaceAt(meadow.world, tile),
      })),
    );
  }
});
