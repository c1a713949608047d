import { expect, test } from 'vitest';
import { match, TRUTHS } from '../../src/modes/duel';
import { playMatch, randomThrower, tellReader } from '../support/matchBots';
import { matchSetup } from '../support/matchSetup';
import { run } from '../support/run';
import { seeds, share, tell } from '../support/seeds';

const SEEDS = seeds({ full: 2000, quick: 60 });
/** The share of matches won by following the tell, with 0, 1 and 2 clues. */
const AIMS = { fox: [0.74, 0.88, 0.97], crane: [0.74, 0.88, 0.97], ogre: [0.61, 0.8, 0.92] };

function expectWins(name, aim, rival, clues, bot) {
  const watched = rival === 'ogre' ? [] : undefined;
  const setup = matchSetup(rival, { clues, truth: TRUTHS[rival][clues], watched });
  const won = share(SEEDS, (seed) => playMatch(run(match, { setup, seed }), bot(seed)).won);
  tell(`Match against the ${rival}, ${clues} clues, ${name}: wins ${won}`);
  const standardError = Math.sqrt((aim * (1 - aim)) / SEEDS.length);
  // One match more allows for the coarse steps of a short run.
  expect(Math.abs(won - aim)).toBeLessThan(3 * standardError + 1 / SEEDS.length);
}

test.each(Object.keys(AIMS))('clues help against the %s, if the tell is followed', (rival) => {
  AIMS[rival].forEach((aim, clues) => expectWins('following', aim, rival, clues, tellReader));
  expectWins('at random', 0.5, rival, 2, randomThrower);
});
