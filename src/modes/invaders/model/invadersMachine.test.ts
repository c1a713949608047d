import { expect, test } from 'vitest';
import { boardReader, playOut } from '../../../../tests/support/invaderBots';
import { run } from '../../../../tests/support/run';
import { invaders } from '../game';
import { haveLanded } from './arena';
import { ARCADE } from './tuning';

function started(changes = {}, resume?) {
  const game = run(invaders, {
    setup: { tuning: { ...ARCADE, ...changes } },
    seed: 0,
    resume,
  });
  game.send({ type: 'start', chord: false });
  return { ...game, arena: () => game.view().arena };
}

test('a hit sends the cannon back to its start, and the third destroys it', () => {
  const game = started({ shields: 0 });
  for (const timesShot of [1, 2]) {
    game.send({ type: 'point', x: 400 });
    game.until((snapshot) => snapshot.matches('wrecked'));
    expect(game.arena().cannon).toMatchObject({ x: 400, timesShot });
    game.until((snapshot) => snapshot.matches('fighting'));
    expect(game.arena().cannon.x).toBe(320);
  }
  game.until((snapshot) => snapshot.matches('over'));
  expect(game.arena().cannon.timesShot).toBe(3);
});

test('reaching the ground ends the game, and the march tramples the shields on its way', () => {
  const game = started({ bombs: { ...ARCADE.bombs, most: 0 } });
  game.until((snapshot) => snapshot.matches('over'));
  expect(haveLanded(game.arena())).toBe(true);
  expect(game.arena().shields.flatMap(({ scraps }) => scraps)).toEqual([]);
});

test('playing again starts at once, with the score cleared and no key held', () => {
  const game = started();
  playOut(game, boardReader(0), ({ score }) => score > 0);
  game.send({ type: 'press', side: 'left' });
  game.until((snapshot) => snapshot.matches('over'));
  expect(game.checkpoint()).toMatchObject({ over: true, score: game.arena().score });
  game.send({ type: 'start', chord: true });
  game.advance(5);
  expect(game.arena()).toMatchObject({
    tick: 5,
    score: 0,
    chord: true,
    cannon: { x: 320, timesShot: 0 },
  });
});

test('the march is heard more often as the rack thins, and a reload resumes at the next wave', () => {
  const game = started();
  const steps = [];
  game.session.listen(({ cue }) => cue?.startsWith('march') && steps.push(game.session.tick));
  const { score } = playOut(game, boardReader(0), ({ wave }) => wave === 2);
  expect(steps.at(-1) - steps.at(-2)).toBeLessThan((steps[1] - steps[0]) / 2);
  expect(started({}, game.checkpoint()).arena()).toMatchObject({ wave: 2, score });
});
