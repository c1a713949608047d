import { expect, test } from 'vitest';
import { fitCamera, fitStage } from './viewport';

const box = (width, height, x = 0, y = 0) => ({ x, y, width, height });

test.each([
  ['4:3', box(640, 480), 1, 32, [20, 15]],
  ['16:9', box(1280, 720), 1, 48, [26.67, 15]],
  ['21:9', box(2560, 1080), 1, 72, [35.56, 15]],
  ['an upright phone', box(390, 644), 3, 69, [16.96, 28]],
  ['a square', box(900, 900), 1, 45, [20, 20]],
])(
  'a camera on %s shows as much as it has room for, in whole pixels a tile',
  (_, field, ratio, side, tiles) => {
    const { scale, viewport } = fitCamera(field, field, ratio, 32);
    expect(scale.pixels * 32).toBe(side);
    expect([viewport.width / 32, viewport.height / 32]).toEqual(
      tiles.map((one) => expect.closeTo(one)),
    );
  },
);

test("the safe area is measured from the field's own corner", () => {
  const { viewport } = fitCamera(box(1280, 720, 0, 30), box(900, 600, 150, 120), 1, 32);
  expect(viewport.safe).toEqual(box(600, 400, 100, 60));
});

test('a tall box spreads the stage out, and one that is a hair off 4:3 does not', () => {
  expect(fitStage(box(320, 360), 2)).toEqual({ pixels: 1, ratio: 2, stretch: 1.5 });
  expect(fitStage(box(390, 292.48), 1).stretch).toBe(1);
});
