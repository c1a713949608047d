import { expect, test } from 'vitest';
import { sneak } from '../../../../tests/support/sketch';
import { positionOf } from '../../../world/model/walker';
import { coverIn } from './run';

const at = (game) => positionOf(game.state().player);

test('a press moves the player on the next tick, and a held key never stutters', () => {
  const game = sneak(['@.....X']);
  game.press('right');
  for (let tick = 1; tick <= 45; tick += 1) {
    game.advance();
    expect(at(game).x).toBeCloseTo(0.5 + tick / 9);
  }
});

test('a turn tapped early in a step is taken at its end', () => {
  const game = sneak(['@...', '...X']);
  game.press('right');
  game.advance();
  game.press('down');
  game.release('down');
  game.advance(17);
  expect(at(game)).toEqual({ x: 1.5, y: 1.5 });
});

test('a held turn waits for an opening while the player runs on', () => {
  const game = sneak(['@.....', '####.#', 'X.....']);
  game.press('right');
  game.press('down');
  game.advance(6 * 9);
  expect(at(game)).toEqual({ x: 4.5, y: 2.5 });
});

test('the player turns back in mid-step', () => {
  const game = sneak(['@..X']);
  game.press('right');
  game.advance(3);
  game.release('right');
  game.press('left');
  game.advance();
  expect(at(game).x).toBeCloseTo(0.5 + 2 / 9);
});

test.each(['up', 'left', 'right', 'down'])(
  'walls, water and the edge stop the player going %s',
  (way) => {
    const game = sneak(['@~', '#X']);
    game.press(way);
    game.advance(30);
    expect(at(game)).toEqual({ x: 0.5, y: 0.5 });
  },
);

test('each step writes its cover to variable 1 and the view, and open ground is fastest', () => {
  const game = sneak(['@"*7.X']);
  const steps = [1, 2, 3, 4].map(() => [
    game.step('right'),
    game.state().variables[1],
    coverIn(game.view().run),
  ]);
  expect(steps).toEqual([
    [12, 1, 1],
    [15, 2, 2],
    [9, 0, 0],
    [9, 0, 0],
  ]);
});
