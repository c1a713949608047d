import type { Aspect, Memory, Seat } from './memory';
import { at, trio, wrap, type Trio } from './trio';

interface Span {
  /** What is left of a round's say after each later round. */
  fade: number;
  /** Imagined rounds without a lean, so that one precedent does not count as a habit. */
  doubt: number;
}

/** A way to ask what came next when the game last looked as it does now. */
interface Study {
  span: Span;
  /** Asked once for each depth: how many of the preceding rounds must agree in this aspect. */
  match: Aspect;
  depths: readonly number[];
  /** Counts steps from a seat's earlier shape instead of shapes; age 0 is the round before. */
  from?: readonly [seat: Seat, age: number] | undefined;
  /** Counts only the rounds with this outcome. */
  only?: number;
  /** Counts the opponent's shapes, not the player's, and votes this many steps on from them. */
  answer?: number;
}

const LONG: Span = { fade: 0.99, doubt: 6 };
const MIDDLING: Span = { fade: 0.93, doubt: 2 };
const SHORT: Span = { fade: 0.85, doubt: 2 };
const NEGLIGIBLE = 0.01;

const HER_LAST = ['player', 0] as const;
const ITS_LAST = ['opponent', 0] as const;

const STUDIES: readonly Study[] = [
  // What the player does, over the whole memory and of late.
  ...[LONG, SHORT].flatMap((span): Study[] => [
    { span, match: 'player', depths: [0, 1, 2, 3, 4, 5] },
    { span, match: 'opponent', depths: [1, 2] },
    { span, match: 'throws', depths: [1, 2, 3] },
    { span, match: 'shift', depths: [0, 1, 2, 3, 4, 5], from: HER_LAST },
    { span, match: 'outcome', depths: [1, 2, 3], from: HER_LAST },
    { span, match: 'move', depths: [1, 2, 3], from: HER_LAST },
    { span, match: 'reply', depths: [0, 1, 2], from: ITS_LAST },
  ]),
  // Cycles, and late answers to the opponent.
  ...[1, 2, 3, 4, 5].map((age): Study => ({
    span: SHORT,
    match: 'player',
    depths: [0],
    from: ['player', age],
  })),
  { span: SHORT, match: 'player', depths: [0], from: ['opponent', 1] },
  // What has lately won for the player, and what has lost.
  ...[1, 2].flatMap((only): Study[] => [
    { span: SHORT, match: 'player', depths: [0], only },
    { span: SHORT, match: 'outcome', depths: [0, 1], from: HER_LAST, only },
    { span: SHORT, match: 'shift', depths: [1], from: HER_LAST, only },
  ]),
  // What the player may expect of the opponent.
  ...[0, 1].flatMap((answer): Study[] => [
    { span: MIDDLING, match: 'player', depths: [0], answer },
    { span: MIDDLING, match: 'outcome', depths: [0, 1], from: HER_LAST, answer },
    { span: MIDDLING, match: 'outcome', depths: [0, 1], from: ITS_LAST, answer },
  ]),
];

export const PRECEDENT_COUNT = STUDIES.flatMap(({ depths }) => depths).length;

/** How many rounds before the one at `age` agree with the latest rounds, up to `most`. */
function agreement(values: readonly number[], age: number, most: number): number {
  let depth = 0;
  while (depth < most && age + 1 + depth < values.length) {
    if (values[depth] !== values[age + 1 + depth]) break;
    depth += 1;
  }
  return depth;
}

/** The shape that the round at `age` would be, were it played again now. */
function replayed(memory: Memory, { from, answer }: Study, age: number): number | undefined {
  const shape = (answer === undefined ? memory.player : memory.opponent)[age];
  if (shape === undefined) return undefined;
  const vote = shape + (answer ?? 0);
  if (!from) return wrap(vote);
  const origins = memory[from[0]];
  const now = origins[from[1]];
  const then = origins[from[1] + age + 1];
  return now === undefined || then === undefined ? undefined : wrap(vote - then + now);
}

function lean(counts: Trio, doubt: number): Trio {
  const total = counts[0] + counts[1] + counts[2];
  return trio((shape) => (at(counts, shape) - total / 3) / (total + doubt));
}

function consult(memory: Memory, study: Study): Trio[] {
  const { span, match, depths, only } = study;
  const tallies = depths.map((depth) => ({ depth, counts: [0, 0, 0] as [number, number, number] }));
  const deepest = Math.max(...depths);
  const matched = memory[match];

  for (let age = 0, say = 1; say > NEGLIGIBLE; age += 1, say *= span.fade) {
    const shape = replayed(memory, study, age);
    if (shape === undefined) break;
    if (only !== undefined && memory.outcome[age] !== only) continue;
    const agreed = agreement(matched, age, deepest);
    for (const { depth, counts } of tallies) {
      if (depth <= agreed) counts[shape] = at(counts, shape) + say;
    }
  }
  return tallies.map(({ counts }) => lean(counts, span.doubt));
}

/** Votes on the player's next shape from this game's past, one for each study and depth. */
export function precedents(memory: Memory): Trio[] {
  return STUDIES.flatMap((study) => consult(memory, study));
}
