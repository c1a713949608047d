import type { Memory, Recollection } from './memory';

/** A table of what people tend to throw, with a row for each value of `given`. */
interface Instinct {
  given: readonly Recollection[];
  /** Its columns are steps from the sum of these; from rock if there are none. */
  from: readonly Recollection[];
}

const outcome = (age: number): Recollection => ['outcome', age];
const shift = (age: number): Recollection => ['shift', age];
const OWN_LAST: Recollection = ['player', 0];

const INSTINCTS: readonly Instinct[] = [
  { given: [], from: [] },
  { given: [OWN_LAST], from: [] },
  ...[
    [outcome(0)],
    [outcome(0), shift(0)],
    [outcome(0), shift(0), outcome(1)],
    [outcome(0), outcome(1), outcome(2)],
    [shift(0), shift(1)],
    [shift(0), shift(1), shift(2)],
    [shift(0), shift(1), shift(2), shift(3)],
  ].map((given) => ({ given, from: [OWN_LAST] })),
  // Going back to an earlier shape or an earlier shift, by how it fared.
  ...[1, 2, 3, 4].flatMap((age): Instinct[] => [
    { given: [], from: [['player', age]] },
    { given: [], from: [['opponent', age]] },
    { given: [outcome(age)], from: [['player', age]] },
    { given: [], from: [OWN_LAST, shift(age - 1)] },
    { given: [outcome(age - 1)], from: [OWN_LAST, shift(age - 1)] },
  ]),
];

function rowsOf({ given }: Instinct): number {
  return given.reduce((rows) => 3 * rows, 1);
}

/** The opening throw has a row of its own, before the tables. */
const OPENING: Row = { row: 0, origin: 0 };

export const INSTINCT_ROWS = INSTINCTS.reduce((rows, instinct) => rows + rowsOf(instinct), 1);

export interface Row {
  /** Counted through all the tables. */
  row: number;
  /** The shape of its first column. */
  origin: number;
}

/** The recollections as the digits of a number, or NaN if the game is too young for one. */
function recall(memory: Memory, recollections: readonly Recollection[], base: number): number {
  return recollections.reduce((sum, [aspect, age]) => base * sum + (memory[aspect][age] ?? NaN), 0);
}

/** The rows that apply to the player's next throw. */
export function instincts(memory: Memory): Row[] {
  if (memory.player.length === 0) return [OPENING];
  const rows: Row[] = [];
  let firstRow = 1;
  for (const instinct of INSTINCTS) {
    const row = firstRow + recall(memory, instinct.given, 3);
    const origin = recall(memory, instinct.from, 1) % 3;
    if (!Number.isNaN(row + origin)) rows.push({ row, origin });
    firstRow += rowsOf(instinct);
  }
  return rows;
}
