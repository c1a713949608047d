import { expect, test } from 'vitest';
import { finishRound, newRound } from '../support/races';
import { mean, seeds, share, tell } from '../support/seeds';

const percent = (part) => `${(100 * part).toFixed(1)}%`;

test.each([
  ['near', 'keen', 'dozy'],
  ['near', 'sharp', 'keen'],
  ['far', 'keen', 'dozy'],
  ['far', 'sharp', 'keen'],
])('%s: %s beats %s in most rounds', (range, stronger, weaker) => {
  const rounds = seeds({ full: 500, quick: 100 }).map((seed) =>
    finishRound(newRound([weaker, stronger], seed, range)),
  );
  const won = share(rounds, ({ winners }) => winners.join() === '1');
  const seconds = mean(rounds, ({ tick }) => tick / 60).toFixed(1);
  tell(`${range}: ${stronger} beats ${weaker} in ${percent(won)} of rounds, in ${seconds} s`);
  expect(won).toBeGreaterThanOrEqual(0.65);
});

test('no seat is favoured', () => {
  const rounds = seeds({ full: 1000, quick: 400 }).map((seed) =>
    finishRound(newRound(['sharp', 'sharp', 'sharp', 'sharp'], seed)),
  );
  const winners = rounds.flatMap((round) => round.winners);
  const shares = [0, 1, 2, 3].map((seat) => share(winners, (winner) => winner === seat));
  tell(`Four equal bots win ${shares.map(percent).join(', ')} by seat`);
  const threeSigma = 3 * Math.sqrt((0.25 * 0.75) / winners.length);
  for (const part of shares) expect(Math.abs(part - 0.25)).toBeLessThan(threeSigma);
});
