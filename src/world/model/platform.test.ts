// oxlint-disable no-restricted-properties -- The maths that models may not use is the reference here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, seedRandom } from '../../engine/random';
import { blockAt, createWorld, makePlatform, nearbyLocation } from '.';
import { isObstacle, surfaceAt } from './blocks';
import { tilesAround } from './search';

const coordinate = fc.double({ min: -1e5, max: 1e5, noNaN: true });
const location = fc.record({ x: coordinate, y: coordinate, z: coordinate });
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The blocks that differ between two worlds, near a location. */
function changes(before, after, { x, y, z }) {
  const around = (middle, reach) => span(Math.floor(middle) - reach, Math.floor(middle) + reach);
  return around(x, 6)
    .flatMap((bx) => around(y, 2).flatMap((by) => around(z, 6).map((bz) => [bx, by, bz])))
    .filter((block) => blockAt(before, ...block) !== blockAt(after, ...block));
}

test('the platform for (27.5, 68.6, -80.4) is (24, 68, -84) through (30, 68, -78)', () => {
  const place = { x: 27.5, y: 68.6, z: -80.4 };
  const world = makePlatform(createWorld(), place);
  const expected = span(24, 30).flatMap((x) => span(-84, -78).map((z) => [x, 68, z]));
  expect(changes(createWorld(), world, place)).toEqual(expected);
  for (const block of expected) expect(blockAt(world, ...block)).toBe('stone');
});

test('a platform is exactly 49 blocks of stone, anywhere', () => {
  const meadow = createWorld({ seed: 5, camp: { x: 0, y: 0 } });
  fc.assert(
    fc.property(location, fc.boolean(), (place, isOnGround) => {
      const middle = isOnGround ? { ...place, y: 64.2 } : place;
      const world = makePlatform(meadow, middle);
      const laid = changes(meadow, world, middle).map((block) => blockAt(world, ...block));
      expect(laid).toEqual(Array(49).fill('stone'));
      expect(blockAt(world, middle.x, middle.y, middle.z)).toBe('stone');
    }),
  );
});

test('a nearby location keeps its height and is exactly that far away', () => {
  const share = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(location, fc.integer({ min: 0, max: 1000 }), share, (origin, distance, turn) => {
      const { x, y, z } = nearbyLocation(origin, distance, () => turn);
      expect(y).toBe(origin.y);
      expect(Math.hypot(x - origin.x, z - origin.z)).toBeCloseTo(distance, 8);
    }),
  );
});

test('the direction is an even share of a turn', () => {
  const origin = { x: 0, y: 0, z: 0 };
  draw(seedRandom(0), (random) => {
    for (const turn of [0, 0.25, 0.5, 1 - 2 ** -53, ...Array.from({ length: 500 }, random)]) {
      const { x, z } = nearbyLocation(origin, 1, () => turn);
      expect(x).toBeCloseTo(Math.sin(2 * Math.PI * turn), 12);
      expect(z).toBeCloseTo(-Math.cos(2 * Math.PI * turn), 12);
    }
  });
});

test('obstacles grow, and no two touch', () => {
  const world = createWorld({ seed: 1, camp: { x: 0, y: 0 } });
  const isBlocked = (tile) => isObstacle(surfaceAt(world, tile));
  const obstacles = tilesAround({ x: 0, y: 0 }, 50).filter(isBlocked);
  expect(obstacles.length).toBeGreaterThan(400);
  for (const tile of obstacles) expect(tilesAround(tile, 1.5).filter(isBlocked)).toEqual([tile]);
});
