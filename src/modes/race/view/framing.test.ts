import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME, frame, onStage } from './framing';

test('the camera keeps everyone in view', () => {
  const along = fc.integer({ min: -500, max: 500 });
  const racers = fc.array(fc.record({ x: along, y: along }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(racers, (positions) => {
      for (const { x, y } of positions.map((one) => onStage(frame(positions), one))) {
        expect(Math.abs(x - FRAME.x - FRAME.width / 2)).toBeLessThan(FRAME.width / 2 + 0.01);
        expect(Math.abs(y - FRAME.y - FRAME.height / 2)).toBeLessThan(FRAME.height / 2 + 0.01);
      }
    }),
  );
});
