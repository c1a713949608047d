import { expect, test } from 'vitest';
import { BEATS, LOSES_TO } from '../../../../tests/support/rivals';
import { run } from '../../../../tests/support/run';
import { duel as game } from '../game';
import { startProgress } from './progress';

const start = (seed, shakeMs = 1000, resume?) => run(game, { setup: { shakeMs }, seed, resume });
const inPhase = (phase) => (duel) => duel.children.round?.getSnapshot().matches(phase);
const CHOICES = { win: (his) => BEATS[his], loss: (his) => LOSES_TO[his], draw: (his) => his };

/** Plays one round, and returns what the opponent threw. */
function playRound(duel, choose) {
  duel.until(inPhase('shake'));
  const { round } = duel.now().children;
  duel.send({ type: 'pick', shape: choose(round.getSnapshot().context.opponent) });
  duel.send({ type: 'throw' });
  duel.until(() => round.getSnapshot().status === 'done');
  return round.getSnapshot().context.opponent;
}

function play(duel, outcomes) {
  for (const outcome of outcomes.split(' ')) playRound(duel, CHOICES[outcome]);
}

function chiSquare(labels, kinds) {
  const counts = {};
  for (const label of labels) counts[label] = (counts[label] ?? 0) + 1;
  expect(Object.keys(counts)).toHaveLength(kinds);
  const even = labels.length / kinds;
  return Object.values(counts).reduce((sum, n) => sum + ((n - even) * (n - even)) / even, 0);
}

test.each([
  [1000, 60],
  [3000, 180],
  [10_000, 600],
])('a setting of %i ms shakes for exactly %i ticks, after a countdown of 180', (ms, ticks) => {
  const duel = start(0, ms);
  expect(duel.until(inPhase('shake'))).toBe(180);
  expect(duel.until(inPhase('reveal'))).toBe(ticks);
});

test('draws do not count, two wins end a level, and each round starts on rock', () => {
  const duel = start(1);
  play(duel, 'draw win draw loss draw');
  expect(duel.now().context.progress).toMatchObject({ wins: 1, losses: 1 });
  expect(duel.now().children.round.getSnapshot().context.player).toBe('rock');
  play(duel, 'win');
  duel.advance(10_000);
  expect(duel.now().value).toBe('levelWon');
});

test('a lost level is tried again from nil, and three won levels win the duel', () => {
  const duel = start(2);
  for (const match of ['win win', 'loss win loss', 'win win']) {
    play(duel, match);
    duel.send({ type: 'continue' });
  }
  duel.until(inPhase('countdown'));
  expect(duel.now().context.progress).toMatchObject({ level: 2, wins: 0, losses: 0 });
  play(duel, 'draw win win');
  duel.until((state) => state.status === 'done');
  expect(duel.now().output).toEqual({ won: true, tally: { win: 7, draw: 1, loss: 2 } });
});

test('the opponent throws the same whatever the player picks', () => {
  const throwsAgainst = (shape) => {
    let duel = start(9);
    return Array.from({ length: 30 }, () => {
      duel.send({ type: 'continue' });
      // Three levels may be won in fewer rounds, so the same dice go on into another duel.
      const { random } = duel.checkpoint();
      if (duel.session.isOver) duel = start(9, 1000, { ...startProgress(9), random });
      return playRound(duel, () => shape);
    });
  };
  expect(throwsAgainst('paper')).toEqual(throwsAgainst('rock'));
  expect(throwsAgainst('scissors')).toEqual(throwsAgainst('rock'));
});

// The limits are chi-square at p = 0.001, for 2 and 8 degrees of freedom.
test('throws are uniform and unrelated, within a game and between neighbouring seeds', () => {
  const duel = start(0);
  const inOneGame = Array.from({ length: 1500 }, () => playRound(duel, CHOICES.draw));
  const openings = Array.from(
    { length: 1500 },
    (_, seed) => start(seed).now().children.round.getSnapshot().context.opponent,
  );
  for (const throws of [inOneGame, openings]) {
    const pairs = throws.slice(1).map((shape, index) => throws[index] + shape);
    expect(chiSquare(throws, 3)).toBeLessThan(13.8);
    expect(chiSquare(pairs, 9)).toBeLessThan(26.1);
  }
});

test('a game resumed from the reveal has counted that round once', () => {
  const duel = start(4);
  duel.until(inPhase('reveal'));
  const resumed = start(4, 1000, duel.checkpoint());
  duel.until(inPhase('countdown'));
  expect(resumed.now().context.progress).toEqual(duel.now().context.progress);
});
