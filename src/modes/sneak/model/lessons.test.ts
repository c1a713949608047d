import { expect, test } from 'vitest';
import { begin, FOX, hunt } from '../../../../tests/support/hunt';
import { sketchDistrict } from '../../../../tests/support/sketch';
import { STARTING_POUCH } from '../../../rules/pouch';
import { standAt } from '../../../world/model/walker';
import { BASIC_LESSONS, FIRST_LESSONS, teach } from './lessons';
import { say } from './run';
import { newKit } from './tricks/kit';

test('the warning about guards cuts in, and no ping is suggested in their earshot', () => {
  const street = sketchDistrict(['@..................X', '#'.repeat(20), '.........G..........']);
  const rival = { ...FOX, start: street.spawn };
  const game = begin({ ...street, clearings: [] }, { rival, lessons: FIRST_LESSONS });
  game.advance(450);
  expect(game.state().line.line).toMatch(/^Move/);
  game.walk('right', 2);
  expect(game.state().line.line).toMatch(/^A watchman/);
  game.walk('right', 6);
  game.advance(320);
  expect(game.state().line).toBeNull();
  game.walk('right', 9);
  expect(game.state().line.line).toMatch(/^A ping/);
});

test('the advice for a chase ends with the chase, and no lesson comes during a hit', () => {
  const { run: start } = hunt({ lessons: ['chase', 'move'] }).now().context;
  const withGuard = (now, mind) => ({ ...now, guards: [{ mind }] });
  const chased = teach(withGuard({ ...start, player: standAt({ x: 5, y: 0 }) }, 'chase'));
  expect(chased.line.line).toMatch(/^He is faster/);
  expect(teach(withGuard({ ...chased, line: null }, 'gloating')).line).toBeNull();
  expect(teach(withGuard(chased, 'search')).line).toBeNull();
});

test.each([
  [2, /^I cannot hide from a dog/],
  [0, /^$/],
])('paper is never advised against a dog, and a rock only if there is one: %i', (rock, advice) => {
  const { run: start } = hunt({ lessons: ['chase', 'dogChase'] }).now().context;
  const chased = teach({
    ...start,
    player: standAt({ x: 5, y: 0 }),
    kit: newKit({ ...STARTING_POUCH, rock }),
    guards: [{ kind: 'dog', mind: 'chase' }],
  });
  expect(chased.line?.line ?? '').toMatch(advice);
  expect(teach({ ...chased, guards: [] }).line).toBeNull();
});

test('the HUD is explained after the first hit, and a ping once it has been tried', () => {
  const game = hunt({ lessons: ['ping', 'hud'] });
  const { run: start } = game.now().context;
  expect(teach(start).line).toBeNull();
  expect(teach({ ...start, hits: 1 }).line.line).toMatch(/triangles.*hexagon/);
  game.send({ type: 'ping' });
  game.advance();
  expect(game.state().line.line).toMatch(/^A ping/);
});

test('the ping is not taught once a single clearing is left', () => {
  const { run: start } = hunt({ lessons: ['ping'] }).now().context;
  const away = { ...start, player: standAt({ x: start.player.to.x + 6, y: 0 }) };
  const lineWith = (suspects) => teach({ ...away, hunt: { ...away.hunt, suspects } }).line;
  expect(lineWith([away.hunt.goal, away.player.to]).line).toMatch(/^A ping/);
  expect(lineWith([away.hunt.goal])).toBeNull();
});

test('on the platform, the way to its middle is all that is taught, for as long as it takes', () => {
  const game = hunt({ lessons: ['hud'] });
  game.walk('right', 11);
  game.advance(900);
  const waiting = game.state();
  expect(waiting.line.line).toMatch(/stand on its middle/);
  const lineAfter = (topic) => teach(say(waiting, 'Rin', 'Other', { topic })).line.line;
  expect([lineAfter('chase'), lineAfter('boast')]).toEqual([waiting.line.line, 'Other']);
});

test("a hint waits for the rival's boast", () => {
  const { run: start } = hunt().now().context;
  const hints = [
    { id: 1, shape: 'rock', line: 'Throw!', area: { ...start.player.to, width: 1, height: 1 } },
  ];
  const atHint = { ...start, district: { ...start.district, hints }, kit: newKit(STARTING_POUCH) };
  expect(teach(atHint).line.line).toBe('Throw!');
  expect(teach(say(atHint, 'Fox', FOX.boast, { topic: 'boast' })).line.line).toBe(FOX.boast);
});

test('on a street with no hints, the tricks are taught at the first step', () => {
  const game = begin(sketchDistrict(['@.........X']), { lessons: BASIC_LESSONS });
  game.advance(30);
  expect(game.state().line.topic).toBe('move');
  game.walk('right', 1);
  expect(game.state().line.topic).toBe('tricks');
});
