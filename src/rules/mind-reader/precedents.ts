import type { Aspect, Memory, Side } from './memory';
import { wrap, type Trio } from './trio';

interface Span {
  /** The share of a round's weight that is left after each later round. */
  fade: number;
  /** A prior of this many neutral rounds, so that one precedent does not count as a habit. */
  doubt: number;
}

/** One way to look up what the player did next when the game last looked as it does now. */
interface Study {
  span: Span;
  /** Asked once for each depth, rising: how many of the preceding rounds must agree in this aspect. */
  match: Aspect;
  depths: readonly number[];
  /** Counts steps from a side's earlier shape instead of shapes; age 0 is the round before. */
  from?: readonly [side: Side, age: number] | undefined;
  /** Counts only the rounds with this outcome. */
  only?: number;
  /** Counts the opponent's shapes, not the player's, and votes this many steps on from them. */
  answer?: number;
}

const LONG: Span = { fade: 0.99, doubt: 6 };
const MIDDLING: Span = { fade: 0.93, doubt: 2 };
const SHORT: Span = { fade: 0.85, doubt: 2 };
const NEGLIGIBLE = 0.01;

const OWN_LAST = ['player', 0] as const;
const OPPONENTS_LAST = ['opponent', 0] as const;

const STUDIES: readonly Study[] = [
  // What the player does, over the whole memory and of late.
  ...[LONG, SHORT].flatMap((span): Study[] => [
    { span, match: 'player', depths: [0, 1, 2, 3, 4, 5] },
    { span, match: 'opponent', depths: [1, 2] },
    { span, match: 'throws', depths: [1, 2, 3] },
    { span, match: 'shift', depths: [0, 1, 2, 3, 4, 5], from: OWN_LAST },
    { span, match: 'outcome', depths: [1, 2, 3], from: OWN_LAST },
    { span, match: 'move', depths: [1, 2, 3], from: OWN_LAST },
    { span, match: 'reply', depths: [0, 1, 2], from: OPPONENTS_LAST },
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
    { span: SHORT, match: 'outcome', depths: [0, 1], from: OWN_LAST, only },
    { span: SHORT, match: 'shift', depths: [1], from: OWN_LAST, only },
  ]),
  // What the player may expect of the opponent.
  ...[0, 1].flatMap((answer): Study[] => [
    { span: MIDDLING, match: 'player', depths: [0], answer },
    { span: MIDDLING, match: 'outcome', depths: [0, 1], from: OWN_LAST, answer },
    { span: MIDDLING, match: 'outcome', depths: [0, 1], from: OPPONENTS_LAST, answer },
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

/** Three counts for each depth. Every study reuses this table, to make less garbage. */
const counts = new Float64Array(3 * (Math.max(...STUDIES.flatMap(({ depths }) => depths)) + 1));

/** A resumed game runs this for every past round, so the loop looks nothing up by name. */
function count(memory: Memory, { span, match, depths, from, only, answer }: Study): void {
  const shapes = answer === undefined ? memory.player : memory.opponent;
  const origins = from ? memory[from[0]] : undefined;
  const originAge = from ? from[1] : 0;
  const rounds = origins ? origins.length - originAge - 1 : shapes.length;
  const lead = (answer ?? 0) + (origins?.[originAge] ?? 0);
  const matched = memory[match];
  const deepest = depths.at(-1) ?? 0;

  counts.fill(0);
  for (let age = 0, say = 1; age < rounds && say > NEGLIGIBLE; age += 1, say *= span.fade) {
    if (only !== undefined && memory.outcome[age] !== only) continue;
    // The shape that this round would be, were it played again now.
    const shape = wrap((shapes[age] ?? 0) + lead - (origins?.[originAge + age + 1] ?? 0));
    for (let depth = agreement(matched, age, deepest); depth >= 0; depth -= 1) {
      counts[3 * depth + shape] = (counts[3 * depth + shape] ?? 0) + say;
    }
  }
}

function lean(depth: number, doubt: number): Trio {
  const rock = counts[3 * depth] ?? 0;
  const paper = counts[3 * depth + 1] ?? 0;
  const scissors = counts[3 * depth + 2] ?? 0;
  const total = rock + paper + scissors;
  const even = total / 3;
  const all = total + doubt;
  return [(rock - even) / all, (paper - even) / all, (scissors - even) / all];
}

/** Votes on the player's next shape from this game's past, one for each study and depth. */
export function precedents(memory: Memory): Trio[] {
  const votes: Trio[] = [];
  for (const study of STUDIES) {
    count(memory, study);
    for (const depth of study.depths) votes.push(lean(depth, study.span.doubt));
  }
  return votes;
}
