import { DIRECTIONS, type Direction } from '../../engine/directions';
import { dot, OFFSETS, unit, type Point } from './geometry';

/** One of 64 ways to face, clockwise from up. */
export type Heading = number;

export const HEADINGS = 64;

/** Halves every angle. Square roots are the same in every browser; sines are not. */
function bisect(ring: Point[]): Point[] {
  return ring.flatMap((vector, index) => {
    const next = ring[(index + 1) % ring.length] ?? vector;
    return [vector, unit({ x: vector.x + next.x, y: vector.y + next.y })];
  });
}

const VECTORS = bisect(bisect(bisect(bisect(DIRECTIONS.map((name) => OFFSETS[name])))));

function wrap(heading: number): Heading {
  return ((heading % HEADINGS) + HEADINGS) % HEADINGS;
}

export function vectorOf(heading: Heading): Point {
  return VECTORS[wrap(heading)] ?? OFFSETS.up;
}

export function headingOf(direction: Direction): Heading {
  return (DIRECTIONS.indexOf(direction) * HEADINGS) / 4;
}

export function headingAlong(vector: Point): Heading {
  const agreement = VECTORS.map((candidate) => dot(candidate, vector));
  return agreement.indexOf(Math.max(...agreement));
}

/** Turns the short way round, by at most `most` headings. */
export function turnToward(heading: Heading, goal: Heading, most: number): Heading {
  const turn = wrap(goal - heading + HEADINGS / 2) - HEADINGS / 2;
  return wrap(heading + Math.max(-most, Math.min(most, turn)));
}
