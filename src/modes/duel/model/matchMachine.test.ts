import { expect, test } from 'vitest';
import { playMatch, tellReader } from '../../../../tests/support/matchBots';
import { matchSetup } from '../../../../tests/support/matchSetup';
import { BEATS, LOSES_TO } from '../../../../tests/support/rivals';
import { run } from '../../../../tests/support/run';
import { draw, seedRandom } from '../../../engine/random';
import { judge, SHAPES } from '../../../rules/janken';
import { createReader, observe } from '../../../rules/mind-reader';
import { decidedMatch } from './match';
import { match } from './matchGame';
import { READY_TICKS } from './roundMachine';
import { leak } from './tells';

const RIVALS = ['fox', 'crane', 'ogre'];
const SEEDS = [0, 1, 2, 3, 4, 5];

function begin(rival, changes, seed = 0, resume?) {
  const game = run(match, { setup: matchSetup(rival, changes), seed, resume });
  game.send({ type: 'continue' });
  const round = () => game.now().children.round;
  const reach = (phase) => game.until(() => round()?.getSnapshot().matches(phase));
  return {
    ...game,
    round,
    reach,
    shown: () => game.view().shown?.shape,
    /** Peeks at the rival's throw to bring about each outcome. */
    play(...outcomes) {
      for (const outcome of outcomes) {
        reach('shake');
        const played = round();
        const { opponent } = played.getSnapshot().context;
        const shape = { win: BEATS[opponent], draw: opponent, loss: LOSES_TO[opponent] }[outcome];
        game.send({ type: 'pick', shape });
        game.until(() => round() !== played);
      }
    },
  };
}

test('the notebook waits; only the first round counts down, even if it is drawn', () => {
  expect(run(match, { setup: matchSetup('fox'), seed: 0 }).session.isBusy).toBe(false);
  const game = begin('fox');
  expect(game.reach('shake')).toBe(180);
  game.play('draw');
  expect(game.reach('shake')).toBe(READY_TICKS);
});

test('a win returns every round, and the health as it was', () => {
  const game = begin('fox', { health: { hp: 3, dead: false } });
  game.play('loss', 'draw', 'win', 'win');
  game.send({ type: 'continue' });
  const { rounds, ...rest } = game.now().output;
  expect(rounds.map(judge)).toEqual(['loss', 'draw', 'win', 'win']);
  expect(rest).toEqual({ won: true, health: { hp: 3, dead: false } });
});

test.each([
  [1, { hp: 0, dead: false }],
  [0, { hp: 0, dead: true }],
])('a loss at %i HP costs one, with a sound', (hp, health) => {
  const game = begin('crane', { health: { hp, dead: false } });
  game.play('loss', 'loss');
  expect(game.view().health).toEqual(health);
  expect(game.cues().at(-1)).toBe('hit');
  game.send({ type: 'continue' });
  expect(game.now().output).toMatchObject({ won: false, health });
});

test.each(RIVALS)(
  'following the %s’s true tell wins every round, in the shortest shake',
  (rival) => {
    for (const seed of SEEDS) {
      const { rounds } = playMatch(begin(rival, {}, seed), tellReader());
      expect(rounds.map(judge)).toEqual(['win', 'win']);
    }
  },
);

test('a false tell points to both other shapes alike, and a feint is never the sign', () => {
  const [intents] = draw(seedRandom(0), (random) =>
    Array.from({ length: 2000 }, () => leak('ogre', 'rock', 0.4, random)),
  );
  const shares = SHAPES.map((shape) => intents.filter(({ sign }) => sign === shape).length / 2000);
  expect(shares).toEqual([0.4, 0.3, 0.3].map((aim) => expect.closeTo(aim, 1)));
  expect(intents.filter(({ sign, feint }) => sign === feint)).toEqual([]);
});

test.each([
  [1000, 42],
  [3000, 78],
  [10_000, 204],
])('in a shake of %i ms the ogre switches with %i ticks left', (shakeMs, left) => {
  const game = begin('ogre', { shakeMs });
  game.reach('shake');
  const feint = game.shown();
  game.until(() => game.shown() !== feint);
  expect(game.cues().at(-1)).toBe('switch');
  expect(game.reach('reveal')).toBe(left);
});

test('throwing before the switch forgoes it', () => {
  const game = begin('ogre');
  game.reach('shake');
  const feint = game.shown();
  game.send({ type: 'throw' });
  game.reach('outcome');
  expect(game.shown()).toBe(feint);
});

test.each(RIVALS)('the %s never sees the current pick, even as the mind reader', (rival) => {
  for (const seed of SEEDS) {
    const [first, ...others] = SHAPES.map((shape) => {
      const game = begin(rival, { truth: 0.5, watched: seed % 2 ? [] : undefined }, seed);
      game.play('draw');
      game.reach('shake');
      const round = game.round();
      game.send({ type: 'pick', shape });
      const signs = [];
      game.until(() => signs.push(game.shown()) && round.getSnapshot().matches('reveal'));
      return { signs, thrown: round.getSnapshot().context.opponent, mind: game.now().context.mind };
    });
    expect(others).toEqual([first, first]);
  }
});

test('a rival who has watched the player punishes a habit, and goes on learning', () => {
  const watched = Array.from({ length: 15 }, (_, index) => ({
    player: 'scissors',
    opponent: SHAPES[index % 3],
  }));
  for (const seed of SEEDS) {
    const game = begin('ogre', { watched }, seed);
    game.play('loss');
    const { rounds, mind } = game.now().context;
    expect(rounds).toEqual([{ player: 'scissors', opponent: 'rock' }]);
    expect(mind.reader).toEqual([...watched, ...rounds].reduce(observe, createReader()));
  }
});

test('a round is saved as the hands come out, and a resumed match goes on as the unbroken one', () => {
  const changes = { truth: 0.5, watched: [] };
  const unbroken = begin('ogre', changes, 3);
  unbroken.play('draw');
  unbroken.reach('shake');
  expect(unbroken.checkpoint()).toHaveLength(1);
  unbroken.send({ type: 'throw' });
  expect(unbroken.checkpoint()).toEqual([...unbroken.view().rounds, unbroken.view().throws]);

  const resumed = begin('ogre', changes, 3, unbroken.checkpoint());
  unbroken.reach('countdown');
  expect(resumed.now().context).toEqual(unbroken.now().context);
});

test.each([
  [['win', 'loss', 'win'], {}, 'Rin won the match 2 to 1.'],
  [['loss', 'draw', 'loss'], {}, 'The rival won the match 2 to 0.'],
  [['loss', 'loss'], { harmless: true }, 'The rival won the match 2 to 0.'],
])('the checkpoint after %j with %o gives the result', (outcomes, changes, sentence) => {
  const game = begin('fox', changes);
  const stakes = matchSetup('fox', changes);
  for (const outcome of outcomes) {
    expect(decidedMatch(game.checkpoint() ?? [], stakes)).toBeUndefined();
    game.play(outcome);
  }
  const resumed = begin('fox', changes, 0, game.checkpoint());
  for (const one of [game, resumed]) {
    one.send({ type: 'continue' });
    expect(one.session.result).toEqual(decidedMatch(game.checkpoint(), stakes));
  }
  expect(match.describe(game.session.result)).toBe(sentence);
});
