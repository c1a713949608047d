import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STAGE_VIEWPORT } from '../../../../ui/render/viewport';
import { framesIn, framingFor, onStage, WIDE_ZOOM } from './framing';
import { lookOf } from '../looks';
import { cornerOf } from './placeFigure';

test('the camera keeps every person in the safe area, wherever the bots are', () => {
  const along = fc.integer({ min: -500, max: 500 });
  const racers = fc.array(fc.record({ x: along, y: along }), { minLength: 1, maxLength: 4 });
  const [start, length] = [fc.nat(200), fc.integer({ min: 200, max: 1200 })];
  const safeAreas = fc.record({ x: start, y: start, width: length, height: length });
  fc.assert(
    fc.property(racers, racers, safeAreas, (positions, bots, safe) => {
      const framing = framingFor({ width: 1400, height: 1400, safe }, positions, bots);
      for (const { x, y } of positions.map((one) => onStage(framing, one))) {
        // A sprite reaches 34 units to each side of its feet, 54 above them and 14 below.
        expect(Math.min(x - safe.x, safe.x + safe.width - x)).toBeGreaterThan(34);
        expect(y - safe.y).toBeGreaterThan(54);
        expect(safe.y + safe.height - y).toBeGreaterThan(14);
      }
    }),
  );
});

test('a far bot does not shrink someone who plays alone', () => {
  expect(framingFor(STAGE_VIEWPORT, [{ x: 0, y: 0 }], [{ x: 40, y: -40 }]).zoom).toBe(WIDE_ZOOM);
});

test('a name keeps its corner, but turns inward at an edge of the stage', () => {
  const [crane, ogre] = [lookOf(2).nudge, lookOf(3).nudge];
  const { edge } = framesIn(STAGE_VIEWPORT);
  expect(cornerOf(crane, edge, { x: 320, y: 240 })).toEqual({ side: 'left', isLow: false });
  expect(cornerOf(crane, edge, { x: 44, y: 62 })).toEqual({ side: 'right', isLow: true });
  expect(cornerOf(ogre, edge, { x: 596, y: 240 }).side).toBe('left');
});
