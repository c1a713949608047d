import * as v from 'valibot';
import { expect, test } from 'vitest';
import { run } from '../../../../tests/support/run';
import { OUTFIT, sketchDistrict } from '../../../../tests/support/sketch';
import { gold } from '../../../rules/money';
import { STARTING_POUCH } from '../../../rules/pouch';
import { standAt } from '../../../world/model/walker';
import { errand } from '../game';
import { checkpointOf } from './checkpoint';
import { BASIC_LESSONS, FIRST_LESSONS, teach } from './lessons';
import { moveRival } from './rival';
import { PLAIN_RULES } from './rules';
import { coverIn, platformIn, say } from './run';
import { SPEECH_TICKS } from './sneakMachine';
import { newKit } from './tricks/kit';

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

function begin(district, { resume, ...terms } = {}) {
  const setup = { districts: [district], outfit: OUTFIT, opening: [], ...terms };
  const game = run(errand, { setup, seed: 0, resume });
  const { send } = game;
  const state = () => game.now().context.run;
  function walk(direction, tiles) {
    const goal = state().player.to.x + (direction === 'right' ? tiles : -tiles);
    send({ type: 'press', direction });
    game.until(() => state().player.to.x === goal);
    send({ type: 'release', direction });
    game.advance(15);
  }
  return { ...game, state, walk };
}

/** The player starts at 12, between an empty clearing at 2 and the platform at 24. */
function hunt({ rows = [], rival = {}, ...terms } = {}) {
  const street = sketchDistrict(['............@...........X.', ...rows]);
  const district = { ...street, clearings: [clearingAt(2), clearingAt(24)] };
  return begin(district, { rival: { ...FOX, start: street.spawn, ...rival }, ...terms });
}

test('the lantern rules out a clearing, then shows the platform, and its middle ends the run', () => {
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

test('a rival who is first shows the way, and the player still gets through', () => {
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

test('the player hears the rival set off and ping, and crosses off a clearing that he finds empty', () => {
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

test('the map waits during the opening lines, which end by themselves', () => {
  const opening = ['One', 'Two'].map((line) => ({ speaker: 'Fox', line }));
  const game = hunt({ opening, lessons: FIRST_LESSONS });
  game.advance(20);
  expect(game.view()).toMatchObject({ phase: 'talking', spoken: opening[0], run: { tick: 0 } });
  game.send({ type: 'talk' });
  expect(game.until(() => game.view().phase === 'sneaking')).toBe(SPEECH_TICKS);
  game.advance(20);
  expect(game.state().line.line).toMatch(/^Move/);
});

test('the view is the same wherever the platform is, until it is revealed', () => {
  const games = ['..X.........@.............', '............@...........X.'].map((row) => {
    const street = sketchDistrict([row]);
    const district = { ...street, clearings: [clearingAt(2), clearingAt(24)] };
    // The sketch's own exit object would differ. A real hunt's exit is not in its map file.
    const map = { ...street.map, objects: [] };
    return begin({ ...district, map }, { rival: { ...FOX, start: street.spawn } });
  });
  const [near, far] = games;
  expect(JSON.stringify(near.view())).toBe(JSON.stringify(far.view()));
  const { district, hunt: seen } = far.view().run;
  expect(Object.keys(seen.rival).join()).toBe('plan,walker,waitTicks,ping,pouch,heldTicks,robbed');
  far.walk('right', 7);
  expect(platformIn(far.view().run)).toEqual({ x: 24, y: 0 });
  expect(far.view().run.district).toBe(district);
});

test('an errand saves every two seconds and at each ping, and goes on from a checkpoint', () => {
  const game = hunt();
  game.advance(130);
  game.walk('right', 1);
  game.send({ type: 'ping' });
  const saves = game.emitted.filter(({ type }) => type === 'checkpoint');
  expect(saves.map(({ progress }) => progress.tick)).toEqual([1, 121, game.state().tick]);

  const resume = v.parse(errand.progress, JSON.parse(JSON.stringify(game.checkpoint())));
  const again = hunt({ resume });
  expect({ ...checkpointOf(again.state()), ledger: {} }).toEqual(game.checkpoint());
  again.advance(119);
  expect(again.checkpoint()).toBeUndefined();
});

test('the tea seller takes the price once for each cup that the player needs and can pay for', () => {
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

test('a curious guard who walks into the player raises an alarm', () => {
  const street = sketchDistrict(['G..*@.................X']);
  const game = begin({ ...street, clearings: [] }, { rival: { ...FOX, start: street.spawn } });
  game.walk('left', 1);
  game.send({ type: 'ping' });
  game.until(() => game.state().hits === 1);
  expect(game.state()).toMatchObject({ alarms: 1, glimpses: 0 });
});

test('a bet is saved as settled at once, and the next visit begins where the last one ended', () => {
  const table = { habit: 'cycle', bank: gold(15) };
  const outfit = { ...OUTFIT, purse: gold(10) };
  const game = begin(sketchDistrict(['?@X']), { table, outfit });
  game.advance();
  game.send({ type: 'talk' });
  expect(game.view().gambler).toMatchObject({ bank: gold(15), purse: gold(10), recent: [] });
  game.send({ type: 'bet', shape: 'rock' });
  const { purse, ledger } = game.checkpoint();
  expect([Math.abs(purse - gold(10)), purse + ledger.bank]).toEqual([gold(5), gold(25)]);
  expect(game.view().gambler.throws).toBeNull();

  game.until(() => game.view().gambler.phase === 'result');
  game.send({ type: 'neverMind' });
  expect(game.view()).toMatchObject({ gambler: undefined, run: { purse } });
  game.send({ type: 'talk' });
  expect(game.view().gambler).toMatchObject({ ...ledger, purse });
  expect(game.now().children.gambler.getSnapshot().context.habit).toBe('cycle');
});

test('the rival gains three seconds a game, and none while the player thinks', () => {
  const street = sketchDistrict(['?@.........X']);
  const terms = { outfit: { ...OUTFIT, purse: gold(10) }, rival: { ...FOX, start: street.spawn } };
  const game = begin(street, terms);
  game.advance();
  game.send({ type: 'talk' });
  const before = game.state().hunt.rival.waitTicks;
  game.advance(600);
  game.send({ type: 'bet', shape: 'rock' });
  expect(before - game.state().hunt.rival.waitTicks).toBe(180);
});

test('on a street with no hints, the tricks are taught at the first step', () => {
  const game = begin(sketchDistrict(['@.........X']), { lessons: BASIC_LESSONS });
  game.advance(30);
  expect(game.state().line.topic).toBe('move');
  game.walk('right', 1);
  expect(game.state().line.topic).toBe('tricks');
});
