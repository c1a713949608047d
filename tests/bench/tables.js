const row = (cells) => `| ${cells.join(' | ')} |`;

export const table = (heads, rows) => [heads, heads.map(() => '---'), ...rows].map(row).join('\n');

export function median(unsorted) {
  const values = unsorted.toSorted((a, b) => a - b);
  return (values[Math.floor((values.length - 1) / 2)] + values[Math.floor(values.length / 2)]) / 2;
}

export const p99 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];

export const judged = (figure, most, digits = 2) =>
  `${figure.toFixed(digits)} (${figure <= most ? 'meets' : 'misses'} ${most})`;

/** Each round starts with another contender, so that drift in the machine favours none. */
export const inTurn = (names, round) =>
  names.map((_, turn) => names[(turn + round) % names.length]);
