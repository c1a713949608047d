/** The chance of `hits` or more in `tries`, each of which hits with chance `odds`. */
export function binomialTail(hits: number, tries: number, odds: number): number {
  // Terms are sized against the likeliest count, since a long game's own would underflow.
  const likeliest = Math.floor(tries * odds);
  const ratio = (count: number): number => ((tries - count) * odds) / ((count + 1) * (1 - odds));
  let all = 0;
  let tail = 0;
  function add(count: number, term: number): void {
    all += term;
    if (count >= hits) tail += term;
  }

  for (let count = likeliest, term = 1; count <= tries; term *= ratio(count), count += 1) {
    add(count, term);
  }
  for (let count = likeliest - 1, term = 1; count >= 0; count -= 1) {
    term /= ratio(count);
    add(count, term);
  }
  return tail / all;
}
