export type SetName = 'hp' | 'cover';

const HINTS: Record<SetName, RegExp> = {
  hp: /\b(hp|health|life|lives|hearts?|hit points)( ?bar)?\b/,
  cover: /\b(cover|hex|hexagon|stealth)\b/,
};

/** Sizes, scales and versions, whose numbers are not values. */
const NOISE = /\d{3,}x\d{3,}|@\dx|(?<![a-z])v\d+/g;

const SPELLED = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

const WORD_RANKS: [RegExp, number][] = [
  [/\b(half|partial|part|mid|medium)\b/, 1],
  [/\b(none|no|empty|dead|off|open|exposed|visible|low|min)\b/, -1],
  [/\b(full|max|hidden|high)\b/, Number.MAX_SAFE_INTEGER],
];

/** "HudCover_02@2x.png" is "hud cover 02". */
function wordsOf(name: string): string {
  const words = name
    .replace(/\.\w+$/, '')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(NOISE, ' ')
    .match(/\p{L}+|\d+/gu);
  return (words ?? [])
    .map((word) => (SPELLED.includes(word) ? SPELLED.indexOf(word) : word))
    .join(' ');
}

/** The set that a word in a file's name points to, unless it has words for both. */
export function setNamedIn(name: string): SetName | undefined {
  const named = (['hp', 'cover'] as const).filter((set) => HINTS[set].test(wordsOf(name)));
  return named.length === 1 ? named[0] : undefined;
}

/** What the files of one numbered series have in common. */
export function stemOf(name: string): string {
  return wordsOf(name).replace(/[\d ]/g, '');
}

const numbersIn = (name: string): number[] => (wordsOf(name).match(/\d+/g) ?? []).map(Number);

function rankOf(name: string): number | undefined {
  return WORD_RANKS.find(([words]) => words.test(wordsOf(name)))?.[1] ?? numbersIn(name)[0];
}

/** Lowest value first: by a number that tells all the names apart, by words, or in natural order. */
export function inValueOrder<Named extends { name: string }>(files: readonly Named[]): Named[] {
  const readings = [
    // In "03_hp_2", the number beside the word is the value and the other only a layer's place.
    (name: string) => numbersIn(wordsOf(name).split(/\b(?:hp|health|cover)\b/)[1] ?? '')[0],
    ...[0, 1, 2].map((place) => (name: string) => numbersIn(name)[place]),
    rankOf,
  ];
  const read = readings.find((reading) => {
    const values = new Set(files.map(({ name }) => reading(name)));
    return values.size === files.length && !values.has(undefined);
  });
  return files.toSorted(({ name: a }, { name: b }) =>
    read ? (read(a) ?? 0) - (read(b) ?? 0) : a.localeCompare(b, 'en', { numeric: true }),
  );
}
