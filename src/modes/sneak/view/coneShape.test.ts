import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walledGround, withTile } from '../../../world/model/ground';
import { headingOf } from '../../../world/model/headings';
import { coneOutline, sees } from '../../../world/model/sight';
import { isInView } from '../../../world/view/camera';
import { mayShowIn, pointsOf, scentOutline, shortened } from './coneShape';

const SIZE = 15;
/** A tile in CSS pixels, on a phone. */
const SIDE = 26;
/** In tiles: under one pixel. */
const TOLERANCE = 0.02;

/** The polygon that the browser is given, back in tiles. */
function drawnPolygon(eye, outline) {
  const corners = pointsOf(outline, SIDE).matchAll(/(\S+) (\S+)/g);
  return [...corners].map(([, x, y]) => ({ x: eye.x + x / SIDE, y: eye.y + y / SIDE }));
}

const edgesOf = (polygon) => polygon.map((corner, index) => [polygon.at(index - 1), corner]);

function isInside(polygon, { x, y }) {
  const crossed = edgesOf(polygon).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

function isOnEdge(polygon, { x, y }) {
  return edgesOf(polygon).some(([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.max(
      0,
      Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)),
    );
    return Math.hypot(a.x + along * dx - x, a.y + along * dy - y) < TOLERANCE;
  });
}

const SAMPLES = Array.from({ length: 3600 }, (_, index) => ({
  x: 1.013 + (index % 60) * 0.217,
  y: 1.029 + Math.floor(index / 60) * 0.217,
}));

test.each([
  ['in the open', 6, 20_000],
  ['in half cover', 3, 8000],
])('what is drawn is what is seen %s', (_, range, leastSeen) => {
  const walls = fc.uniqueArray(fc.nat(SIZE * SIZE - 1), { maxLength: 50, size: 'max' });
  const offset = fc.integer({ min: 1, max: 21 }).map((step) => 7 + step / 22);
  let seenSamples = 0;
  fc.assert(
    fc.property(walls, offset, offset, fc.nat(63), (cells, x, y, heading) => {
      const isWall = (cell) => cells.includes(cell) && cell !== 7 * SIZE + 7;
      const tiles = new Uint8Array(SIZE * SIZE).map((_, cell) =>
        withTile(0, { terrainTag: 0, opaque: isWall(cell) }),
      );
      const ground = walledGround(SIZE, tiles);
      const cone = { eye: { x, y }, heading, spread: 6, range: 6 };
      const outline = [{ x: 0, y: 0 }, ...coneOutline(ground, cone)];
      const polygon = drawnPolygon(cone.eye, range < 6 ? shortened(outline, range) : outline);
      const differing = SAMPLES.filter((point) => {
        const seen = sees(ground, { ...cone, range }, point);
        seenSamples += Number(seen);
        return seen !== isInside(polygon, point) && !isOnEdge(polygon, point);
      });
      expect(differing).toEqual([]);
    }),
    { numRuns: 200 },
  );
  expect(seenSamples).toBeGreaterThan(leastSeen);
});

test("a dog's circle is stopped by a wall, and not by what only blocks sight", () => {
  const [wall, paper] = [7 * SIZE + 8, 7 * SIZE + 6];
  const tiles = new Uint8Array(SIZE * SIZE).map((_, cell) =>
    withTile(0, { terrainTag: 0, opaque: cell === wall || cell === paper, solid: cell === wall }),
  );
  const nose = { eye: { x: 7.5, y: 7.5 }, heading: 0, spread: 0, range: 3 };
  const polygon = drawnPolygon(nose.eye, scentOutline(walledGround(SIZE, tiles), nose));
  const isDrawn = (right, down) => isInside(polygon, { x: 7.5 + right, y: 7.5 + down });
  expect([isDrawn(-2.5, 0.1), isDrawn(0.1, 2.9), isDrawn(0.1, -2.9)]).toEqual([true, true, true]);
  expect([isDrawn(2.5, 0.1), isDrawn(0.1, 3.1)]).toEqual([false, false]);
});

test('a cone is drawn if any of it is in view, and not if it faces away', () => {
  const open = walledGround(60, new Uint8Array(60 * 60));
  const view = { x: 20, y: 20, width: 20, height: 15 };
  const along = fc.integer({ min: 10, max: 50 });
  const eyes = fc.record({ x: along, y: along });
  fc.assert(
    fc.property(eyes, fc.nat(63), fc.constantFrom(4, 6, 11), (eye, heading, spread) => {
      const cone = { eye, heading, spread, range: 9 };
      const shows = drawnPolygon(eye, coneOutline(open, cone)).some((tip) =>
        isInView(view, tip, -0.01),
      );
      expect(shows && !mayShowIn(view, cone)).toBe(false);
    }),
    { numRuns: 1000 },
  );
  const facing = (way) => ({ eye: { x: 19, y: 25 }, heading: headingOf(way), spread: 6, range: 9 });
  expect([mayShowIn(view, facing('right')), mayShowIn(view, facing('left'))]).toEqual([
    true,
    false,
  ]);
});
