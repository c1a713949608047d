import { expect, test } from 'vitest';
import { newRound } from '../../../../tests/support/races';
import { withRacer } from '../model/meadow';
import { extendPath, LONGEST_PATH } from '../model/racer';
import { createTracker } from './tracker';

const walkTo = (meadow, x) =>
  withRacer(meadow, 0, (racer) => ({ ...racer, path: extendPath(racer.path, { x, y: 0 }) }));

test('each pace is given once, even as a long path is thinned', () => {
  const track = createTracker();
  let meadow = newRound(['person'], 1);
  expect(track(meadow)).toEqual({ isAfresh: true, paces: [{ seat: 0, to: { x: 0, y: 0 } }] });
  for (let x = 1; x < 2 * LONGEST_PATH; x += 1) {
    meadow = walkTo(meadow, x);
    const pace = { seat: 0, from: { x: x - 1, y: 0 }, to: { x, y: 0 } };
    expect(track(meadow)).toEqual({ isAfresh: false, paces: [pace] });
    expect(track(meadow).paces).toEqual([]);
  }
});

test('a changed world gives the whole way again', () => {
  const track = createTracker();
  const meadow = walkTo(walkTo(newRound(['person'], 1), 1), 2);
  track(meadow);
  const { isAfresh, paces } = track({ ...meadow, world: { ...meadow.world } });
  expect([isAfresh, paces.map(({ to }) => to.x)]).toEqual([true, [0, 1, 2]]);
});
