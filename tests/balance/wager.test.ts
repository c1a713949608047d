import { expect, test } from 'vitest';
import { wager } from '../../src/modes/wager';
import { gold } from '../../src/rules/money';
import { throwsFor } from '../support/rivals';
import { run } from '../support/run';
import { mean, seeds, tell } from '../support/seeds';
import { bet, sharpPick } from '../support/wagerBots';

const GAMES = 20;
const PURSE = gold(5 * GAMES);

function goldPerGame(habit, pick) {
  return mean(seeds({ full: 1000, quick: 20 }), (seed) => {
    const game = run(wager, { setup: { purse: PURSE, habit }, seed });
    for (const whim of throwsFor(seed + 5000, GAMES)) bet(game, pick(game.view().recent, whim));
    return (game.view().purse - PURSE) / gold(GAMES);
  });
}

test.each(['cycle', 'counter'])('spotting the %s pays, and guessing does not', (habit) => {
  const sharp = goldPerGame(habit, (recent) => sharpPick(habit, recent));
  const random = goldPerGame(habit, (_, whim) => whim);
  tell(`Wager ${habit}, gold a game: sharp ${sharp.toFixed(2)}, random ${random.toFixed(2)}`);
  expect(sharp).toBeGreaterThan(2.5);
  expect(random).toBeLessThan(-1);
});
