export function addTo(total, tally) {
  for (const [name, count] of Object.entries(tally)) total[name] = (total[name] ?? 0) + count;
}

/** The counts whose names begin with `group/`, without that. */
export function groupOf(tally: Record<string, number>, group: string): [string, number][] {
  return Object.entries(tally)
    .filter(([name]) => name.startsWith(`${group}/`))
    .map(([name, count]): [string, number] => [name.slice(group.length + 1), count])
    .toSorted(([a], [b]) => a.localeCompare(b));
}
