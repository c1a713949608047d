import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultsOf, goalsOf } from '../../../tests/support/fairStreets';
import { MAX_SEED } from '../../engine/chance';
import { canSee, isInPool, DEFAULT_LANTERN_RADIUS } from '../../modes/sneak';
import { postGuard } from '../../modes/sneak/model/guards/guard';
import { groundUnder } from '../../modes/sneak/model/tricks/ground';
import { SHAPES } from '../../rules/janken';
import { contains, pointsIn } from '../../world/model/geometry';
import { findPath } from '../../world/model/paths';
import { tilesAround } from '../../world/model/search';
import { assembleStreet, LATEST_EDITION } from '..';

const seeds = fc.noBias(fc.integer({ min: 0, max: MAX_SEED }));
const KINDS = [
  ['dog', 'watchman'],
  ['dog', 'lamplighter', 'watchman'],
  ['bell-ringer', 'dog', 'lamplighter', 'watchman'],
];

describe.each([0, 1, 2])('district %i', (district) => {
  test('a street is connected and passable unseen, and nobody watches its way in', () => {
    fc.assert(
      fc.property(seeds, seeds, (seed, delays) => {
        expect(faultsOf(assembleStreet({ district, seed }), delays)).toEqual([]);
      }),
      // A smaller seed is no simpler a street, so a failure is not shrunk.
      { numRuns: 2, endOnFailure: true },
    );
  });

  test.each([0, MAX_SEED])('the street of seed %i has what a hunt needs', (seed) => {
    const street = assembleStreet({ district, seed });
    const { ground, posts, pickups, clearings, spawn } = street;
    expect(clearings.map(({ width, height }) => [width, height])).toEqual(Array(3).fill([7, 7]));
    const floor = clearings.flatMap(pointsIn);
    expect(floor.filter(({ x, y }) => ground.isSolid(x, y) || ground.tagAt(x, y))).toEqual([]);
    expect(clearings.filter((clearing) => contains(clearing, street.exit))).toHaveLength(1);
    for (const goal of goalsOf(street)) {
      expect(findPath(ground, spawn, goal).length).toBeGreaterThanOrEqual(25);
    }
    for (const { x, y } of [street.teaSeller, street.gambler]) {
      expect([street.map.ground.isSolid(x, y), ground.isSolid(x, y)]).toEqual([false, true]);
    }

    expect(posts.flatMap(({ wakes }) => wakes ?? [])).toEqual([1, 2, 3]);
    expect([12, 13, 14]).toContain(posts.length);
    const kinds = posts.map(({ kind = 'watchman' }) => kind);
    expect(KINDS[district]).toEqual(expect.arrayContaining(kinds));
    const count = (...wanted) => pickups.filter(({ kind }) => wanted.includes(kind)).length;
    expect([count('coin'), count('tea')]).toEqual([6, 2]);
    expect([2, 3]).toContain(count(...SHAPES));
    // A checkpoint names all of these by id.
    const ids = [...pickups, ...street.lanterns, ...street.banners].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test.each([0, 1])(
  'in district %i, a cut lantern hides all of the way past its sentry',
  (district) => {
    const street = assembleStreet({ district, seed: 0 });
    const lantern = street.lanterns.find(({ radius }) => radius > DEFAULT_LANTERN_RADIUS);
    const sentry = postGuard(
      street.posts.find(({ start }) => isInPool(lantern, start)),
      0,
    );
    const ground = groundUnder(street, { screens: [], cut: [lantern.id] });
    // A step is in the light between two tiles too, so the row is tried at every tenth of one.
    const row = Array.from({ length: 200 }, (_, tenth) => ({
      x: lantern.tile.x - 10 + tenth / 10,
      y: lantern.tile.y + 0.5,
    }));
    const isSeen = (position) =>
      canSee(sentry, ground, {
        position,
        cover: ground.tagAt(Math.floor(position.x), lantern.tile.y),
      });
    expect(row.filter(isSeen)).toEqual([]);
  },
);

describe('the check of fairness finds', () => {
  const street = () => assembleStreet({ district: 0, seed: 0 });
  function withDogAt(tile) {
    const dog = { kind: 'dog', start: tile, stops: [{ tile, facing: 'up' }], waitTicks: 60 };
    return { ...street(), posts: [dog] };
  }

  test('a clearing behind banners', () => {
    const banners = [{ id: 1, tiles: tilesAround(goalsOf(street())[0], 2, 1) }];
    expect(faultsOf({ ...street(), banners }, 0)).toEqual(['a clearing is cut off']);
  });

  test('a dog at the way in', () => {
    expect(faultsOf(withDogAt(street().spawn), 0)).toEqual(['the way in is watched']);
  });

  test('a dog who never leaves a clearing', () => {
    expect(faultsOf(withDogAt(goalsOf(street())[0]), 0)).toEqual(['a clearing has no unseen way']);
  });
});

test('a recent street is given again, and an older one is built again alike', () => {
  const first = assembleStreet({ district: 1, seed: 0 });
  expect(assembleStreet({ district: 1, seed: 0, edition: LATEST_EDITION })).toBe(first);
  const others = [1, 2, 3, 4, 5, 6].map((seed) => assembleStreet({ district: 1, seed }));
  expect(new Set([first, ...others].map(({ id }) => id)).size).toBe(7);
  const again = assembleStreet({ district: 1, seed: 0 });
  expect(again).not.toBe(first);
  const textOf = ({ map, ...rest }) => JSON.stringify([rest, map.tileLayers]);
  expect(textOf(again)).toBe(textOf(first));
});

test.each([
  ['district', { district: 3, seed: 0 }],
  ['seed', { district: 0, seed: -1 }],
  ['seed', { district: 0, seed: 0.5 }],
  ['seed', { district: 0 }],
  ['edition', { district: 0, seed: 0, edition: LATEST_EDITION + 1 }],
])('a bad %s is refused by name', (field, order) => {
  expect(() => assembleStreet(order)).toThrow(new RegExp(`^assembleStreet: .*${field}`));
});
