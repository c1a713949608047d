import { DIRECTIONS, type Direction } from '../../engine/directions';
import { dot, OFFSETS, unit, type Point } from './geometry';

/** One of 64 ways to face, clockwise from up. */
export type Heading = number;

const HEADINGS = 64;

/** Square roots are the same in every browser; sines are not. */
function halfway(a: Point, b: Point): Point {
  return unit({ x: a.x + b.x, y: a.y + b.y });
}

const AXES = DIRECTIONS.map((name) => OFFSETS[name]);
/** Enough to use every bit of a number in [0, 1). */
const MOST_HALVINGS = 52;

/** The unit vector at a share, in [0, 1), of a clockwise turn from up. */
export function vectorAtTurn(share: number): Point {
  const quarter = Math.floor(share * 4);
  let from = AXES[quarter % 4] ?? OFFSETS.up;
  let to = AXES[(quarter + 1) % 4] ?? OFFSETS.right;
  let rest = share * 4 - quarter;
  for (let halvings = 0; rest > 0 && halvings < MOST_HALVINGS; halvings += 1) {
    if (rest < 0.5) to = halfway(from, to);
    else from = halfway(from, to);
    rest = (rest * 2) % 1;
  }
  return from;
}

const VECTORS = Array.from({ length: HEADINGS }, (_, heading) => vectorAtTurn(heading / HEADINGS));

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
