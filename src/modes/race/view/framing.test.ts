import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME, frame, onStage, WIDE_ZOOM } from './framing';

test('the camera keeps every person in view, wherever the bots are', () => {
  const along = fc.integer({ min: -500, max: 500 });
  const racers = fc.array(fc.record({ x: along, y: along }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(racers, racers, (positions, bots) => {
      for (const { x, y } of positions.map((one) => onStage(frame(positions, bots), one))) {
        expect(Math.abs(x - FRAME.x - FRAME.width / 2)).toBeLessThan(FRAME.width / 2 + 0.01);
        expect(Math.abs(y - FRAME.y - FRAME.height / 2)).toBeLessThan(FRAME.height / 2 + 0.01);
      }
    }),
  );
});

test('a far bot does not shrink someone who plays alone', () => {
  expect(frame([{ x: 0, y: 0 }], [{ x: 40, y: -40 }]).zoom).toBe(WIDE_ZOOM);
});
