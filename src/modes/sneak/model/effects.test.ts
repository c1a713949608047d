import { expect, test } from 'vitest';
import { sketchDistrict, sneak } from '../../../../tests/support/sketch';
import { resultOf } from './result';

const HURT = { health: { hp: 2, dead: false } };

function triggered(script, more = {}) {
  const game = sneak(['@!.*X'], { trigger: { script, ...more } }, HURT);
  game.step('right');
  return game;
}

test('tea heals one, and keeps while the player is well', () => {
  const game = sneak(['@ttX'], {}, { health: { hp: 4, dead: false } });
  game.step('right');
  expect(game.state().health.hp).toBe(5);
  game.step('right');
  expect(game.state().pickups).toHaveLength(1);
});

test('a coin is taken once, and counts in the result', () => {
  const game = sneak(['@$X']);
  for (const way of ['right', 'left', 'right']) game.step(way);
  game.press('right');
  game.until((state) => state.matches({ district: 'over' }));
  expect(resultOf(game.state())).toMatchObject({ escaped: true, purse: 20_000, score: 2520 });
  expect(game.checkpoint()).toEqual({ district: 0, score: 2520 });
});

test.each([
  ['set 4 -12', { variables: { 4: -12 } }],
  ['  COSTUME  Shadow \r\n\r\n', { costume: 'shadow' }],
  ['heal 9', { health: { hp: 5 } }],
  ['hurt 2', { health: { hp: 0, dead: false } }],
  ['say Rin: <b>Look: a gate</b>', { line: { speaker: 'Rin', line: '<b>Look: a gate</b>' } }],
  ['teleport 3 0', { player: { to: { x: 3, y: 0 } }, variables: { 1: 2 } }],
])('the script %j', (script, effect) => {
  expect(triggered(script).state()).toMatchObject(effect);
});

test('scripts hide the HUD and open the gambler', () => {
  const game = sneak(['@!X'], { trigger: { script: 'hud hide\ngambler' } });
  game.press('right');
  game.until((state) => state.matches({ district: 'gambling' }));
  expect(game.view()).toMatchObject({ run: { hudShown: false }, gambler: { phase: 'refusing' } });
});

test.each([
  [true, 3],
  [false, 4],
])('with once %s, two visits to a spring leave %i HP', (once, hp) => {
  const game = triggered('heal 1', { once });
  game.step('left');
  game.step('right');
  expect(game.state().health.hp).toBe(hp);
});

test.each([
  ['heal 1\nalert(1)', 'trigger 2, line 2: cannot read "alert(1)"; use one of hud, set'],
  ['constructor', 'use one of'],
  ['heal lots', 'write heal <amount>'],
  ['costume cape', 'write costume courier|festival|shadow'],
  ['teleport 9 9', 'trigger 2 needs tile 9, 9, which is off the map'],
])('the script %j is refused when the map is read', (script, message) => {
  expect(() => sketchDistrict(['@!X'], { trigger: { script } })).toThrow(message);
});

test.each([
  [['.X'], {}, 'no object of class "spawn"'],
  [['@GX'], { guard: { route: 99 } }, 'guard 2: object 99 is not a route'],
  [['@GX'], { guard: { facing: 'north' } }, 'guard 2: facing'],
])('the district %j with %j is refused', (rows, properties, message) => {
  expect(() => sketchDistrict(rows, properties)).toThrow(message);
});
