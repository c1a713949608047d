import { expect, test } from 'vitest';
import { defenceSetup, defend } from '../../../../tests/support/defence';
import { run } from '../../../../tests/support/run';
import { formRack } from './alien';
import { coverOn } from './arena';
import { startDefence } from './defence';
import { defence } from './defenceGame';
import { defenceTuning } from './defenceTuning';
import { blast, raiseShields } from './shield';

const OPEN_SKY = defenceTuning({ difficulty: 0, shields: 0 });
const NO_BOMBS = { ...defenceTuning({ difficulty: 0 }), bombs: { ...OPEN_SKY.bombs, most: 0 } };

function started(changes) {
  const game = run(defence, { setup: defenceSetup(changes), seed: 0 });
  game.send({ type: 'start' });
  return game;
}
const isDone = ({ status }) => status === 'done';

test('a ward takes the first hit, the player is alive at 0 HP, and the next hit ends it', () => {
  const game = started({ tuning: OPEN_SKY, wards: 1, health: { hp: 1, dead: false } });
  game.until((now) => now.matches('warded'));
  expect([game.view().wards, game.view().health.hp]).toEqual([0, 1]);
  game.until((now) => now.matches('wrecked'));
  expect(game.view().health).toEqual({ hp: 0, dead: false });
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
    const { saucer, saucerIn, tick } = now.context.arena;
    if (saucer && saucerIn === NO_BOMBS.saucer.every) crossings.push(tick);
    return isDone(now);
  });
  expect(crossings[1]).toBeLessThan(30 * 60);
  expect(game.view().health.hp).toBe(3);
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
  expect(game.view().arena.rack.aliens).toEqual([]);
  expect(game.now().output).toMatchObject({ saucerShot: true, overrun: false });
});

test('shots pass through a shield and leave it whole', () => {
  const game = started({ tuning: NO_BOMBS });
  const arena = () => game.view().arena;
  game.advance();
  game.send({ type: 'square', square: arena().board.lit[0] });
  game.advance(12);
  expect(arena().shots[0].y).toBeLessThan(300);
  expect(arena().shields).toEqual(raiseShields(3));
});

test('a dent leaves full cover, and a slit only half', () => {
  const { arena } = startDefence(defenceSetup(), 0);
  const coverAfter = (...heights) =>
    coverOn({
      ...arena,
      shields: heights.reduce((left, y) => blast(left, { x: 322, y }), arena.shields),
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
