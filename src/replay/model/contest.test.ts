import { expect, test } from 'vitest';
import { frozen, scanned } from '../../../tests/support/replays';
import { contestOf } from './contest';
import { startRerun } from './rerun';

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

test('nothing is said of a game whose rules give no standing', () => {
  expect(contestOf(undefined, undefined)).toBe('open');
});

test.each([
  ['duel', 3, true],
  ['wager', 70, true],
  ['sneak', 1010, true],
  ['race', 1 + 1 / 3, false],
])('the frozen %s ends on %d, and a new game is behind it', async (mode, score, isFinal) => {
  const { checked, scan } = await scanned(frozen(mode));
  const target = checked.rules.standing(scan.session().snapshot);
  expect(target).toMatchObject({ score, isFinal });
  const fresh = checked.rules.standing(startRerun(checked).session.snapshot);
  expect(contestOf(fresh, target)).toBe('open');
});
