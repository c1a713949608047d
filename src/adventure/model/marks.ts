import type { Journey } from './journey';
import { ROUTE } from './route';

/** The beats that are graded with a mark, in the order that each district stores them. */
const MARKED_BEATS = ['hunt', 'defence', 'match'] as const;
const NAMES = { hunt: 'Street', defence: 'Defence', match: 'Match' };

export type Mark = NonNullable<Journey['marks'][number]>;

const BEST_FIRST = [null, undefined, 'clean', 'scraped', 'fell'];

/** Notes how the present beat went. One that is played again keeps its worst mark. */
export function withMark(journey: Journey, mark: Mark): Journey {
  const column = MARKED_BEATS.findIndex((beat) => beat === journey.beat);
  const place = journey.district * MARKED_BEATS.length + column;
  if (column < 0 || BEST_FIRST.indexOf(journey.marks[place]) > BEST_FIRST.indexOf(mark))
    return journey;
  // A run of an earlier release has no marks for the beats that it had played.
  const length = Math.max(journey.marks.length, place + 1);
  const marks = Array.from(
    { length },
    (_, at) => (at === place ? mark : journey.marks[at]) ?? null,
  );
  return { ...journey, marks };
}

/** The grid of a run: a row for each kind of beat, with a mark or null for each district. */
export function rowsOf(marks: Journey['marks']): { name: string; marks: (Mark | null)[] }[] {
  return MARKED_BEATS.map((beat, place) => ({
    name: NAMES[beat],
    marks: ROUTE.map((_, district) => marks[district * MARKED_BEATS.length + place] ?? null),
  }));
}
