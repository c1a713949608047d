import { expect, test } from 'vitest';
import { defenceSetup, defend } from '../../../../tests/support/defence';
import { run } from '../../../../tests/support/run';
import { formRack } from './alien';
import { coverOn, startDefence } from './defence';
import { defenceMachine } from './defenceMachine';
import { defenceTuning } from './defenceTuning';
import { blast, raiseShields } from './shield';

const OPEN_SKY = defenceTuning({ difficulty: 0, shields: 0 });
const NO_BOMBS = { ...defenceTuning({ difficulty: 0 }), bombs: { ...OPEN_SKY.bombs, most: 0 } };

function started(changes) {
  const game = run(defenceMachine, { setup: defenceSetup(changes), seed: 0 });
  game.send({ type: 'start' });
  const hud = game.now().children.hud;
  return { ...game, hud: () => hud.getSnapshot().context };
}
const isDone = ({ status }) => status === 'done';

test('a ward takes the first hit, she is alive at 0 HP, and the next hit ends it', () => {
  const game = started({ tuning: OPEN_SKY, wards: 1, health: { hp: 1, dead: false } });
  game.until((now) => now.matches('warded'));
  expect([game.now().context.wards, game.hud().hp]).toEqual([0, 1]);
  game.until((now) => now.matches('wrecked'));
  expect(game.hud()).toMatchObject({ hp: 0, dead: false, flash: 'loss' });
  game.until(isDone);
  expect(game.now().output).toMatchObject({
    health: { hp: 0, dead: true },
    hits: 2,
    overrun: false,
  });
});

test('a landing costs 2 HP and ends it, and the saucer has kept coming', () => {
  const game = started({ tuning: NO_BOMBS });
  const crossings = [];
  game.until((now) => {
    const { saucer, saucerIn, tick } = now.context.stage;
    if (saucer && saucerIn === NO_BOMBS.saucer.every) crossings.push(tick);
    return isDone(now);
  });
  expect(crossings[1]).toBeLessThan(30 * 60);
  expect(game.hud().hp).toBe(3);
  expect(game.now().output).toMatchObject({
    health: { hp: 3, dead: false },
    hits: 0,
    overrun: true,
    saucerShot: false,
  });
});

test('the saucer is celebrated once and stays down, and a clear sky ends it by itself', () => {
  const game = defend('reader', { difficulty: 0 }, 0);
  const cues = game.cues();
  expect(cues.filter((name) => name === 'fanfare')).toHaveLength(1);
  expect(cues.slice(cues.indexOf('fanfare'))).not.toContain('saucer');
  expect(game.now().context.stage.rack.aliens).toEqual([]);
  expect(game.now().output).toMatchObject({ saucerShot: true, overrun: false });
});

test('the hexagon follows the cannon out from under a shield, on the same tick', () => {
  const game = started({ tuning: NO_BOMBS });
  game.send({ type: 'press', side: 'left' });
  const seen = Array.from({ length: 20 }, () => {
    game.advance();
    expect(game.hud().cover).toBe(coverOn(game.now().context.stage));
    return game.hud().cover;
  });
  expect([...new Set(seen)]).toEqual([2, 1, 0]);
});

test('her shots pass through her own shield and leave it whole', () => {
  const game = started({ tuning: NO_BOMBS });
  const stage = () => game.now().context.stage;
  game.advance();
  game.send({ type: 'square', square: stage().board.lit[0] });
  game.advance(12);
  expect(stage().shots[0].y).toBeLessThan(300);
  expect(stage().shields).toEqual(raiseShields(3));
});

test('a dent leaves full cover, and a slit only half', () => {
  const { stage } = startDefence(defenceSetup(), 0);
  const coverAfter = (...heights) =>
    coverOn({
      ...stage,
      shields: heights.reduce((left, y) => blast(left, { x: 322, y }), stage.shields),
    });
  expect([coverAfter(318), coverAfter(318, 330)]).toEqual([2, 1]);
});

test.each([
  [0, 0],
  [5, 5],
  [16, 16],
  [99, 24],
  [-1, 0],
  [NaN, 0],
])('%d extra invaders are %d bells, between the HUD and the shields', (extraInvaders, bells) => {
  const { aliens } = formRack(defenceTuning({ difficulty: 0, extraInvaders }), 1);
  const plain = formRack(OPEN_SKY, 1).aliens;
  expect(aliens.filter(({ kind }) => kind === 'bell')).toHaveLength(bells);
  expect(new Set(aliens.map(({ x, y }) => `${x} ${y}`)).size).toBe(plain.length + bells);
  expect(aliens.every(({ y }) => y > 110 && y < 290)).toBe(true);
});

test('shields are evenly placed, and four stand where they do in the endless game', () => {
  const places = (count) => raiseShields(count).map(({ x }) => x);
  expect([0, 1, 3, 4].map(places)).toEqual([[], [320], [150, 320, 490], [116, 252, 388, 524]]);
});
