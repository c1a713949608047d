import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../../../../tests/support/run';
import { SHAPES } from '../../../../rules/janken';
import { versus } from './versusGame';
import { versusRoom } from './versusRoom';

const SHAPE = { r: 'rock', p: 'paper', s: 'scissors' };

/** Seed 7 deals two rocks, three papers and one pair of scissors. */
function open(hasPouches = false, seed = 7) {
  const game = run(versus, { setup: { shakeMs: 1000, hasPouches, names: ['Ana', 'Bo'] }, seed });
  const reach = (...phases) => game.until(() => phases.includes(game.view().phase));
  const move = (seat, type, shape) => game.send({ type, shake: game.view().shake, shape }, seat);
  /** Each round is two letters, one for each seat. */
  function play(rounds) {
    for (const round of rounds.split(' ')) {
      reach('shake');
      for (const seat of [0, 1]) move(seat, 'throw', SHAPE[round[seat]]);
    }
  }
  function finish() {
    reach('over');
    return [versus.describe(game.session.result), versusRoom.winners(game.now())];
  }
  return { ...game, reach, move, play, finish };
}

test.each([
  [false, 'pr rr rr rr rr rr rr sp', 'Ana wins the duel 2 to 0.', [0]],
  [false, 'pr rp rp', 'Bo wins the duel 2 to 1.', [1]],
  [true, 'rr rr pp pp pp ss', 'The tokens ran out. The duel is drawn.', []],
  [true, 'rr pp pp ss rp pr', 'The tokens ran out. The duel is drawn.', []],
  [true, 'rr pp pp pr sp', 'Ana wins the duel 2 to 0.', [0]],
])('with pouches %s, %s ends: %s', (hasPouches, rounds, sentence, winners) => {
  const game = open(hasPouches);
  game.play(rounds);
  expect(game.finish()).toEqual([sentence, winners]);
});

test('both get the same 3, 2 and 1 tokens, in each of the six orders', () => {
  const dealt = new Set();
  for (let seed = 0; seed < 60; seed += 1) {
    const { player, opponent } = open(true, seed).view().pouches;
    expect(opponent).toEqual(player);
    dealt.add(SHAPES.map((shape) => player[shape]).join(''));
  }
  expect(dealt).toEqual(new Set(['123', '132', '213', '231', '312', '321']));
});

test('a shape that has run out cannot be thrown, and a round starts on one that is held', () => {
  const game = open(true);
  game.play('rr rs');
  game.reach('shake');
  game.move(0, 'throw', 'rock');
  expect(game.view(0)).toMatchObject({ selected: 'paper', locked: { player: false } });
  expect(game.view(1).selected).toBe('rock');
});

test('three rounds in which nobody does anything end the match, for whoever is ahead', () => {
  const idle = open();
  expect(idle.finish()).toEqual(['Nobody was playing. The duel is drawn.', []]);
  expect(idle.view().shake).toBe(3);

  const game = open();
  game.play('rp');
  for (let round = 0; round < 3; round += 1) {
    game.reach('shake');
    for (const seat of [0, 1]) game.move(seat, 'timeUp', 'rock');
  }
  game.advance(130);
  expect(versus.describe(game.session.result)).toBe('Nobody was playing. Bo wins the duel 1 to 0.');
});

test('without both locks the hands come out half a second after the deadline', () => {
  const game = open();
  game.reach('shake');
  game.move(0, 'throw', 'paper');
  expect(game.reach('reveal')).toBe(60 + 30);
});

test.each([
  ['another', 1, false, 'scissors'],
  ['the same player', 0, true, 'paper'],
])('after a lock and a drop by %s, the shake begins again', (_, dropper, isLocked, thrown) => {
  const game = open();
  game.reach('shake');
  game.move(0, 'throw', 'paper');
  game.advance(50);
  game.send({ type: 'gone' }, dropper);
  game.advance(3000);
  expect(game.view().phase).toBe('waiting');
  game.send({ type: 'back' }, dropper);
  game.reach('shake');
  expect(game.view()).toMatchObject({
    ticksUsed: 0,
    selected: 'paper',
    locked: { player: isLocked },
  });
  game.move(0, 'pick', 'scissors');
  game.reach('reveal');
  expect(game.view().throws.player).toBe(thrown);
});

test('a match waits for a player ten times, and then goes on without him', () => {
  const game = open();
  const phases = Array.from({ length: 11 }, () => {
    game.send({ type: 'back' }, 1);
    game.send({ type: 'gone' }, 1);
    return game.view().phase;
  });
  expect(phases).toEqual([...Array(10).fill('waiting'), 'countdown']);
  game.send({ type: 'abandon' }, 1);
  expect(game.finish()).toEqual(['Ana wins, because Bo has left.', [0]]);
});

test('the seats are alike: swapping who does what swaps what each sees', () => {
  const step = fc.record({
    seat: fc.nat(1),
    type: fc.constantFrom('pick', 'throw', 'throw', 'timeUp', 'gone', 'back', 'back', 'back'),
    shape: fc.constantFrom(...SHAPES),
    ticks: fc.nat(120),
  });
  const seen = (game, seat) => ({ ...game.view(seat), seat: 0, names: 0 });
  fc.assert(
    fc.property(fc.boolean(), fc.array(step, { minLength: 30 }), (hasPouches, steps) => {
      const games = [open(hasPouches), open(hasPouches)];
      for (const { seat, type, shape, ticks } of steps) {
        games.forEach((game, swap) => {
          game.advance(ticks);
          game.move(seat ^ swap, type, shape);
        });
        expect(seen(games[1], 1)).toEqual(seen(games[0], 0));
      }
    }),
    { numRuns: 8 },
  );
});
