import { expect, test } from 'vitest';
import adventureV1 from '../../tests/fixtures/saves/adventure.v1.json';
import { decode } from '../saves/format';
import { progressAfter } from './keepProgress';
import { newJourney } from './model/journey';
import { isOpen, NO_PROGRESS, streakOf } from './progress';
import { ADVENTURE } from './save';

const noon = (day) => new Date(`${day}T12:00Z`);
const seedOf = (day) => Number(day.replaceAll('-', ''));
const dawnOf = (run, falls = 0) => ({
  ...run,
  step: 15,
  district: 2,
  beat: 'dawn',
  purse: 0,
  figures: { ...run.figures, falls },
});

/** Saves these checkpoints in turn, on a day. */
const saving = (progress, day, runs, assisted = false) =>
  runs.reduce((kept, run) => progressAfter(kept, { run, assisted, now: noon(day) }), progress);

/** A whole try at the run of a day. */
function tryAt(day, falls = 0) {
  const start = newJourney(seedOf(day), 'tonight');
  return [start, { ...start, step: 1, beat: 'hunt' }, dawnOf(start, falls)];
}

const openNights = (progress) => [1, 2, 3, 4, 5].filter((night) => isOpen(progress, night));

test('a dawn opens the next night and keeps the best score, and a lost night does neither', () => {
  const runs = [
    dawnOf(newJourney(1)),
    dawnOf(newJourney(2), 1),
    { ...dawnOf(newJourney(1, 2)), beat: 'dark' },
  ];
  const progress = saving(NO_PROGRESS, '2027-01-01', runs);
  expect([openNights(NO_PROGRESS), openNights(progress)]).toEqual([[1], [1, 2]]);
  expect(progress.dawns).toEqual({ 1: 10_000 });
});

test('an assisted dawn opens the next night, but sets no score', () => {
  const progress = saving(NO_PROGRESS, '2027-01-01', [dawnOf(newJourney(1))], true);
  expect([openNights(progress), progress.dawns]).toEqual([[1, 2], { 1: 0 }]);
});

test('a charm stays found after the run that held it', () => {
  const runs = [['abacus'], ['abacus', 'keen-eye'], []].map((perks) => ({
    ...newJourney(1),
    perks,
  }));
  expect(saving(NO_PROGRESS, '2027-01-01', runs).found).toEqual(['abacus', 'keen-eye']);
});

test('only the first try counts, however well the second goes', () => {
  const day = '2026-12-31';
  const { tonight } = saving(NO_PROGRESS, day, [...tryAt(day, 2), ...tryAt(day)]);
  expect(tonight).toMatchObject({ day: 20_261_231, streak: 1, state: 'dawn', score: 9000 });
});

test('giving up the first try for an earlier date does not earn a new one', () => {
  const day = '2026-12-31';
  const runs = [...tryAt(day).slice(0, 2), tryAt('2026-12-30')[0], ...tryAt(day)];
  expect(saving(NO_PROGRESS, day, runs).tonight).toMatchObject({ state: 'left', score: 60 });
});

test('the first try goes on after a visit to the story', () => {
  const day = '2026-12-31';
  const [start, begun, dawn] = tryAt(day);
  expect(saving(NO_PROGRESS, day, [start, begun, newJourney(5), dawn]).tonight.state).toBe('dawn');
});

test('a look at the first charms is not yet a try, and a try may end after midnight', () => {
  const [start, begun, dawn] = tryAt('2026-12-31');
  expect(saving(NO_PROGRESS, '2026-12-31', [start]).tonight).toBeUndefined();
  const late = saving(saving(NO_PROGRESS, '2026-12-31', [start, begun]), '2027-01-01', [dawn]);
  expect(late.tonight).toMatchObject({ day: 20_261_231, state: 'dawn' });
});

test.each(['2026-12-30', '2027-01-01'])('the run of %s does not count on another date', (day) => {
  expect(saving(NO_PROGRESS, '2026-12-31', tryAt(day)).tonight).toBeUndefined();
});

test.each([
  [['2026-12-30', '2026-12-31', '2027-01-01'], 3],
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3],
  [['2028-02-27', '2028-02-28', '2028-03-01'], 1],
  [['2027-01-02', '2027-01-01'], 1],
])('tries on %j make a streak of %i', (days, streak) => {
  const progress = days.reduce((kept, day) => saving(kept, day, tryAt(day)), NO_PROGRESS);
  expect(progress.tonight.streak).toBe(streak);
});

test('a streak shows until a whole day has been missed', () => {
  const progress = saving(NO_PROGRESS, '2026-12-31', tryAt('2026-12-31'));
  const days = ['2026-12-31', '2027-01-01', '2027-01-02'];
  expect(days.map((day) => streakOf(progress, noon(day)))).toEqual([1, 1, 0]);
});

test.each([
  [adventureV1.run, { dawns: {}, found: adventureV1.run.perks }],
  [
    { ...adventureV1.run, beat: 'dawn' },
    { dawns: { 1: 0 }, found: adventureV1.run.perks },
  ],
  [null, NO_PROGRESS],
])('a save of the first release gets the progress that its run shows (%#)', (run, progress) => {
  const { value } = decode(ADVENTURE, { version: 1, run });
  expect(value).toMatchObject({ run: run && { ...run, night: 1 } });
  expect(value.progress).toEqual(progress);
});
