import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { run } from '../../../../tests/support/run';
import { OUTFIT, sketchDistrict } from '../../../../tests/support/sketch';
import { FADE_TICKS } from '../../../hud/model/hudMachine';
import { gold } from '../../../rules/money';
import { ALL_LESSONS } from './lessons';
import { moveRival } from './rival';
import { PLAIN_RULES } from './rules';
import { coverIn, platformIn } from './run';
import { sneakMachine, SPEECH_TICKS } from './sneakMachine';

const FOX = {
  name: 'Fox',
  strength: 'keen',
  stepTicks: 9,
  delayTicks: 9999,
  cry: 'Go!',
  grumble: 'Bah.',
  boast: 'Mine!',
};
const clearingAt = (x) => ({ x: x - 3, y: -3, width: 7, height: 7 });

function begin(district, terms = {}) {
  const setup = { districts: [district], outfit: OUTFIT, opening: [], ...terms };
  const game = run(sneakMachine, { setup, seed: 0 });
  const send = (event) => game.send(event);
  const state = () => game.now().context.run;
  function walk(direction, tiles) {
    const goal = state().player.to.x + (direction === 'right' ? tiles : -tiles);
    send({ type: 'press', direction });
    game.until(() => state().player.to.x === goal);
    send({ type: 'release', direction });
    game.advance(15);
  }
  return { ...game, send, state, walk };
}

/** She starts at 12, between an empty clearing at 2 and the platform at 24. */
function hunt({ rows = [], rival = {}, ...terms } = {}) {
  const street = sketchDistrict(['............@...........X.', ...rows]);
  const district = { ...street, clearings: [clearingAt(2), clearingAt(24)] };
  return begin(district, { rival: { ...FOX, start: street.spawn, ...rival }, ...terms });
}

test('her lantern rules out a clearing, then shows the platform, and its middle ends the run', () => {
  const game = hunt();
  game.walk('left', 5);
  expect([game.state().hunt.suspects, platformIn(game.state())]).toEqual([
    [{ x: 24, y: 0 }],
    undefined,
  ]);
  game.walk('right', 11);
  expect(platformIn(game.state())).toBeUndefined();
  game.walk('right', 1);
  expect(platformIn(game.state())).toEqual({ x: 24, y: 0 });
  game.walk('right', 5);
  game.until(({ status }) => status === 'done');
  expect(game.now().output).toMatchObject({ escaped: true, rivalFirst: false });
});

test('a rival who is first shows her the way, and she still gets through', () => {
  const game = hunt({ rival: { delayTicks: 0 } });
  game.until(() => game.state().hunt.rivalFirst);
  expect([game.state().line.line, platformIn(game.state())]).toEqual(['Mine!', { x: 24, y: 0 }]);
  game.walk('right', 12);
  game.until(({ status }) => status === 'done');
  expect(game.now().output).toMatchObject({ escaped: true, rivalFirst: true });
});

test('the rival sets off the same way wherever the platform is', () => {
  const { hunt: start, district } = hunt({ rival: { delayTicks: 0 } }).state();
  const [one, other] = start.suspects.map((goal) => {
    let { rival } = start;
    while (rival.stepsSincePing < 4) rival = moveRival(rival, district.ground, goal);
    return rival.walker;
  });
  expect(one).toEqual(other);
});

test('she hears the rival set off and ping, and crosses off a clearing that he finds empty', () => {
  const street = sketchDistrict([`${'.'.repeat(60)}@${'.'.repeat(29)}X.`]);
  const district = { ...street, clearings: [2, 30, 90].map(clearingAt) };
  const rival = { ...FOX, strength: 'sharp', delayTicks: 30, start: { x: 10, y: 0 } };
  const game = begin(district, { rival });
  game.advance(30);
  expect([game.state().line.line, game.cues().at(-1)]).toEqual(['Go!', 'go']);
  game.until(() => game.state().hunt.suspects.length < 3);
  expect(game.state().line.line).toBe('Bah. 2 clearings left.');
  game.until(() => game.state().hunt.rival.ping);
  expect(game.cues().at(-1)).toBe('count');
});

test('the warning about guards cuts in, and no ping is suggested in their earshot', () => {
  const street = sketchDistrict(['@..................X', '#'.repeat(20), '.........G..........']);
  const rival = { ...FOX, start: street.spawn };
  const game = begin({ ...street, clearings: [] }, { rival, lessons: ALL_LESSONS });
  game.advance(450);
  expect(game.state().line.line).toMatch(/^Move/);
  game.walk('right', 2);
  expect(game.state().line.line).toMatch(/^A guard/);
  game.walk('right', 6);
  game.advance(320);
  expect(game.state().line).toBeNull();
  game.walk('right', 9);
  expect(game.state().line.line).toMatch(/^A ping/);
});

test('a ping says warmer or colder, and brings only the guards in earshot', () => {
  const wall = '#'.repeat(26);
  const game = hunt({ rows: [wall, '..G.........G.............'] });
  game.walk('right', 1);
  game.send({ type: 'ping' });
  expect(game.state().guards.map(({ mind }) => mind)).toEqual(['patrol', 'curious']);
  game.walk('left', 1);
  game.send({ type: 'ping' });
  game.advance(PLAIN_RULES.pingTicks);
  game.send({ type: 'ping' });
  const heard = game.cues().filter((name) => ['warmer', 'colder', 'dud'].includes(name));
  expect(heard).toEqual(['warmer', 'dud', 'colder']);
});

test('the HUD fades out for the opening lines, and in again when they end by themselves', () => {
  const opening = ['One', 'Two'].map((line) => ({ speaker: 'Fox', line }));
  const game = hunt({ opening, lessons: ALL_LESSONS });
  const fade = () => game.now().children.hud.getSnapshot().context.fade;
  game.advance(FADE_TICKS);
  expect([fade(), game.state().tick]).toEqual([0, 0]);
  game.send({ type: 'talk' });
  expect(game.until((now) => now.matches({ district: 'sneaking' }))).toBe(SPEECH_TICKS);
  game.advance(FADE_TICKS);
  expect([fade(), game.state().line.line]).toEqual([FADE_TICKS, expect.stringMatching(/^Move/)]);
});

test('the tea seller takes the price once for each cup that she needs and can pay for', () => {
  const street = sketchDistrict(['#@X']);
  const stall = { ...street, teaSeller: { x: 0, y: 0 } };
  function lean(hp, purse) {
    const outfit = { ...OUTFIT, health: { hp, dead: false }, purse: gold(purse) };
    const game = begin(stall, { outfit });
    game.advance();
    game.send({ type: 'press', direction: 'left' });
    game.advance(60);
    return [game.state().health.hp, game.state().purse / gold(1)];
  }
  expect([lean(0, 20), lean(5, 20), lean(0, 7)]).toEqual([
    [2, 12],
    [5, 20],
    [0, 7],
  ]);
});

test('a cloak makes half cover full', () => {
  const game = begin(sketchDistrict(['@".X']), { rules: { ...PLAIN_RULES, cloaked: true } });
  game.walk('right', 1);
  expect(coverIn(game.state())).toBe(2);
});

test('a curious guard who walks into her raises an alarm', () => {
  const street = sketchDistrict(['G..*@.................X']);
  const game = begin({ ...street, clearings: [] }, { rival: { ...FOX, start: street.spawn } });
  game.walk('left', 1);
  game.send({ type: 'ping' });
  game.until(() => game.state().hits === 1);
  expect(game.state()).toMatchObject({ alarms: 1, glimpses: 0 });
});

test('what the gambler ends a visit with is in the setup of the next', () => {
  const tables = [];
  const gambler = createMachine({
    context: ({ input }) => ({ visit: tables.push(input.setup) }),
    initial: 'gone',
    states: { gone: { type: 'final' } },
    output: { change: 5, bank: 10 },
  });
  const table = { habit: 'cycle', bank: 15 };
  const setup = { districts: [sketchDistrict(['?@X'])], outfit: OUTFIT, opening: [], table };
  const { actor } = run(sneakMachine.provide({ actors: { gambler } }), { setup, seed: 0 });
  actor.send({ type: 'talk' });
  actor.send({ type: 'talk' });
  expect(tables).toMatchObject([
    { habit: 'cycle', bank: 15, purse: 0 },
    { habit: 'cycle', bank: 10, purse: 5 },
  ]);
});
