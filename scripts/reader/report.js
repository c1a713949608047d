import { cycles, exploiters, play, random, rules } from '../../tests/support/readerRivals';
import { throwsFor } from '../../tests/support/rivals';
import { accountOf } from '../../src/modes/reader/model/account';
import { SHAPES } from '../../src/rules/janken';
import { gain } from '../../src/rules/mind-reader/plan';
import { choose, observe } from '../../src/rules/mind-reader/reader';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The score over all rounds, and its standard error between games. */
function score(games) {
  const means = games.map(mean);
  const centre = mean(means);
  const spread = sum(means.map((one) => (one - centre) ** 2)) / (games.length - 1);
  return `${mean(games.flat()).toFixed(3)} ± ${Math.sqrt(spread / games.length).toFixed(3)}`;
}

/** Each round's expected result, which is the mean over every roll that `choose` might make. */
function watch(fresh, game) {
  let reader = fresh;
  return game.map((round) => {
    const result = gain(reader.odds, SHAPES.indexOf(round.player));
    reader = observe(reader, round);
    return result;
  });
}

export function reportLogged(fresh, name, games) {
  const results = games.map((game) => watch(fresh, game));
  const opening = score(results.map((game) => game.slice(0, 30)));
  console.log(`${name}, ${games.length} games: first 30 rounds ${opening}, all ${score(results)}`);
}

export function reportRivals(fresh) {
  for (const [name, rival] of Object.entries({ random, ...exploiters })) {
    const games = times(30, (seed) => play(fresh, rival, 1000, seed).results);
    const early = score(games.map((game) => game.slice(0, 100)));
    console.log(`${name}: first 100 rounds ${early}, 1,000 rounds ${score(games)}`);
  }
  const groups = [
    ...Object.entries(rules).map(([name, rule]) => [name, times(30, () => rule)]),
    ...[1, 2, 3, 4, 5, 6].map((period) => [`cycles of ${period}`, cycles(period)]),
  ];
  for (const [name, rivals] of groups) {
    const games = rivals.map((rival, seed) => play(fresh, rival, 50, seed).results);
    const [early, late] = [games.map((g) => g.slice(0, 20)), games.map((g) => g.slice(20))];
    const worst = Math.min(...late.map(mean)).toFixed(2);
    console.log(`${name}: first 20 rounds ${score(early)}, next 30 ${score(late)}, worst ${worst}`);
  }
}

function toldOfHabit(games) {
  const told = games.filter((rounds) => accountOf(rounds).verdict === 'habits');
  return `${((100 * told.length) / games.length).toFixed(1)}%`;
}

export function reportAccount(people) {
  const randomGames = times(5000, (seed) => {
    const shapes = throwsFor(seed, 600);
    return times(300, (round) => ({ player: shapes[round], opponent: shapes[300 + round] }));
  });
  for (const length of [30, 100, 300]) {
    const [byLuck, logged] = [randomGames, people].map((games) =>
      toldOfHabit(games.map((game) => game.slice(0, length))),
    );
    console.log(`Told of a habit after ${length} rounds: random ${byLuck}, people ${logged}`);
  }
}

export function reportCost(fresh) {
  const { rounds } = play(fresh, random, 10_000, 0);
  let reader = fresh;
  for (let thousand = 1; thousand <= 10; thousand += 1) {
    const start = performance.now();
    for (const round of rounds.slice(1000 * (thousand - 1), 1000 * thousand)) {
      choose(reader, () => 0.5);
      reader = observe(reader, round);
    }
    const each = ((performance.now() - start) / 1000).toFixed(3);
    const size = JSON.stringify(reader).length;
    if (thousand === 1 || thousand === 10) {
      console.log(`The 1,000 rounds up to ${thousand},000: ${each} ms each; ${size} bytes as JSON`);
    }
  }
}
