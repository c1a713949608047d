import { expect, test } from 'vitest';
import { newRound } from '../../../../../tests/support/races';
import { lightAt } from '../../model/lantern';
import { withRacer } from '../../model/meadow';
import { meadowViewFor } from '../../model/meadowView';
import { obey } from '../../model/obey';
import { enter, LONGEST_PATH } from '../../model/racer';
import { createTracker } from './tracker';

const walkTo = (meadow, x) => withRacer(meadow, 0, (racer) => enter(racer, { x, y: 0 }));

/** Each view is a copy, as it would be from a server. */
function tracker() {
  const track = createTracker();
  return (meadow) => track(structuredClone(meadowViewFor(meadow, 0)));
}

test('each pace is given once, even as a long path is thinned', () => {
  const track = tracker();
  let meadow = newRound(['person'], 1);
  const paceTo = (x) => ({ seat: 0, to: { x, y: 0 }, light: lightAt(meadow, { x, y: 0 }) });
  expect(track(meadow)).toEqual({ isAfresh: true, paces: [paceTo(0)] });
  for (let x = 1; x < 2 * LONGEST_PATH; x += 1) {
    meadow = walkTo(meadow, x);
    const pace = { ...paceTo(x), from: { x: x - 1, y: 0 } };
    expect(track(meadow)).toEqual({ isAfresh: false, paces: [pace] });
    expect(track(meadow).paces).toEqual([]);
  }
});

test('paces that were taken between two views are all given', () => {
  const track = tracker();
  const meadow = newRound(['person'], 1);
  track(meadow);
  expect(track([1, 0, 1].reduce(walkTo, meadow)).paces.map(({ to }) => to.x)).toEqual([1, 0, 1]);
});

test('a changed world gives the whole way again', () => {
  const track = tracker();
  const meadow = walkTo(walkTo(newRound(['person'], 1), 1), 2);
  track(meadow);
  const { isAfresh, paces } = track(obey(meadow, meadow.racers[0], { do: 'pad', near: false }));
  expect([isAfresh, paces.map(({ to }) => to.x)]).toEqual([true, [0, 1, 2]]);
});
