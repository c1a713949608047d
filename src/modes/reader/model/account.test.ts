import { expect, test } from 'vitest';
import { play, rules } from '../../../../tests/support/readerRivals';
import { BEATS, LOSES_TO, throwsFor } from '../../../../tests/support/rivals';
import { draw, seedRandom } from '../../../engine/random';
import { judge, randomShape } from '../../../rules/janken';
import { createReader } from '../../../rules/mind-reader';
import { accountOf, FALSE_ALARMS } from './account';
import { HABITS } from './habits';
import { binomialTail } from './binomialTail';

function randomGame(seed, length) {
  const shapes = throwsFor(seed, 2 * length);
  return shapes.slice(length).map((player, round) => ({ player, opponent: shapes[round] }));
}

/** Random, but for keeping one habit nine times in ten. */
function gameWith({ expects }, seed) {
  return draw(seedRandom(seed), (roll) => {
    const rounds = [];
    while (rounds.length < 300) {
      const shapes = expects((back) => rounds[rounds.length - back]);
      const keeps = shapes && roll() < 0.9;
      const player = keeps ? shapes[Math.floor(roll() * shapes.length)] : randomShape(roll);
      rounds.push({ player, opponent: randomShape(roll) });
    }
    return rounds;
  })[0];
}

const CLAIMS = [
  [/threw (rock|paper|scissors)$/, 0, ({ now, word }) => now === word],
  [/avoided (\w+)$/, 0, ({ now, word }) => now !== word],
  [/repeated your throw$/, 1, ({ now, last }) => now === last.player],
  [/switched$/, 1, ({ now, last }) => now !== last.player],
  [/beats your last/, 1, ({ now, last }) => now === BEATS[last.player]],
  [/loses to your last/, 1, ({ now, last }) => now === LOSES_TO[last.player]],
  [/copied the ogre/, 1, ({ now, last }) => now === last.opponent],
  [/beats the ogre/, 1, ({ now, last }) => now === BEATS[last.opponent]],
  [/loses to the ogre/, 1, ({ now, last }) => now === LOSES_TO[last.opponent]],
  [/the third$/, 2, ({ now, last, past }) => now !== last.player && now !== past.at(-2).player],
  ...['Two', 'Three', 'Four', 'Five', 'Six'].map((spelt, index) => [
    new RegExp(`^${spelt} rounds after`),
    index + 2,
    ({ now, past }) => now === past.at(-index - 2).player,
  ]),
];

/** Counts what the sentence says, from its words alone. */
function recount(words, rounds) {
  const [pattern, needs, holds] = CLAIMS.find(([claim]) => claim.test(words));
  const word = words.match(pattern)[1];
  const after = words.match(/^After (?:a|your) (\w+)/)?.[1];
  const tries = rounds
    .map(({ player }, at) => ({
      now: player,
      word,
      last: rounds[at - 1],
      past: rounds.slice(0, at),
    }))
    .slice(needs)
    .filter(({ last }) => !after || (last && [judge(last), last.player].includes(after)))
    .filter(({ last, past }) => !words.includes('different') || last.player !== past.at(-2).player);
  return { hits: tries.filter(holds).length, tries: tries.length };
}

test.each(HABITS.map((habit, seed) => [habit.words, gameWith(habit, seed)]))(
  '"%s" is found, and every count equals a recount',
  (words, rounds) => {
    const { findings } = accountOf(rounds);
    expect(findings.map((finding) => finding.words)).toContain(words);
    for (const finding of findings) expect(finding).toMatchObject(recount(finding.words, rounds));
  },
);

test.each([10, 30, 100, 300])('random players of %i rounds are rarely accused', (length) => {
  const games = Array.from({ length: 1000 }, (_, seed) => accountOf(randomGame(seed, length)));
  const accused = games.filter(({ verdict }) => verdict === 'habits');
  expect(accused.length / games.length).toBeLessThanOrEqual(FALSE_ALARMS);
});

test('one habit is named once, however many ways it could be put', () => {
  const { rounds } = play(createReader(), () => 'rock', 100, 1);
  expect(accountOf(Array(100).fill(rounds).flat()).findings).toEqual([
    { words: 'You threw rock', hits: 10_000, tries: 10_000, byChance: 3333 },
  ]);
});

test('a rule played against the ogre is named', () => {
  const { rounds } = play(createReader(), rules['copy-last'], 30, 1);
  const words = "You copied the ogre's last throw";
  expect(accountOf(rounds).findings[0]).toMatchObject({ words, hits: 29, tries: 29 });
});

test.each([
  [0, 'tooFew'],
  [29, 'tooFew'],
  [30, 'none'],
])('%i rounds without a habit are %s', (rounds, verdict) => {
  expect(accountOf(randomGame(0, rounds))).toEqual({ verdict, rounds });
});

test.each([
  [0, 0, 1 / 3, 1],
  [2, 3, 1 / 3, 7 / 27],
  [5, 5, 2 / 3, 32 / 243],
  [5001, 10_001, 1 / 2, 1 / 2],
])('the chance of %i or more in %i', (hits, tries, odds, expected) => {
  expect(binomialTail(hits, tries, odds)).toBeCloseTo(expected, 10);
});
