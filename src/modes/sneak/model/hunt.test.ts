import * as v from 'valibot';
import { expect, test } from 'vitest';
import { begin, clearingAt, FOX, hunt } from '../../../../tests/support/hunt';
import { OUTFIT, sketchDistrict } from '../../../../tests/support/sketch';
import { gold } from '../../../rules/money';
import { errand } from '../game';
import { checkpointOf } from './checkpoint';
import { FIRST_LESSONS } from './lessons';
import { moveRival } from './rival';
import { PLAIN_RULES } from './rules';
import { coverIn, platformIn } from './run';
import { SPEECH_TICKS } from './sneakMachine';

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
