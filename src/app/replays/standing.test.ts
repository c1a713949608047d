import { expect, test } from 'vitest';
import { frozen, scanned } from '../../../tests/support/replays';
import { startRerun } from '../../replay/model/rerun';
import { contestOf } from '../../replay/model/contest';
import { standingOf } from './standing';

const at = (score, isFinal, variant) => ({ score, isFinal, variant });

test.each([
  [at(4, false), 'open'],
  [at(5, false), 'open'],
  [at(6, false), 'ahead'],
  [at(6, true), 'won'],
  [at(5, true), 'tied'],
  [at(4, true), 'lost'],
  [at(6, true, 'another map'), 'open'],
])('against a score of 5, %j is %s', (own, contest) => {
  expect(contestOf(own, at(5, true))).toBe(contest);
});

test('nothing is said until the replay has a result', () => {
  expect(contestOf(at(6, true), undefined)).toBe('open');
});

test.each([
  ['duel', 3, true],
  ['wager', 70, true],
  ['sneak', 1010, true],
  ['race', 1 + 1 / 3, false],
])('the frozen %s ends on %d, and a new game is behind it', async (mode, score, isFinal) => {
  const { checked, scan } = await scanned(frozen(mode));
  const target = standingOf(checked, scan.session());
  expect(target).toMatchObject({ score, isFinal });
  expect(contestOf(standingOf(checked, startRerun(checked).session), target)).toBe('open');
});
