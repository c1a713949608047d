import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defenceSetup, defend } from '../../../../tests/support/defence';
import { createDefender } from '../../../../tests/support/invaderBots';
import { run } from '../../../../tests/support/run';
import { BadInput } from '../../../engine/session';
import { defence } from './defenceGame';
import { decidedDefence, defenceProgress } from './defenceProgress';
import { defenceTuning } from './defenceTuning';

const OPEN_SKY = defenceTuning({ difficulty: 0, shields: 0 });
const NO_BOMBS = { ...OPEN_SKY, bombs: { ...OPEN_SKY.bombs, most: 0 } };
const isDone = ({ status }) => status === 'done';
const saves = ({ emitted }) => emitted.flatMap(({ progress }) => progress ?? []);

function unattended(changes) {
  const game = run(defence, { setup: defenceSetup(changes), seed: 0 });
  game.send({ type: 'start' });
  game.until(isDone);
  return game;
}

test('nothing is saved before the start, nor while the rack only marches sideways', () => {
  const game = run(defence, { setup: defenceSetup({ tuning: NO_BOMBS }), seed: 0 });
  game.send({ type: 'press', side: 'left' });
  expect(saves(game)).toEqual([]);
  game.send({ type: 'start' });
  game.advance(300);
  expect(saves(game)).toEqual([
    { health: { hp: 5, dead: false }, wards: 0, saucerShot: false, spirits: 48, depth: 160 },
  ]);
  expect(decidedDefence(game.checkpoint())).toBeUndefined();
});

test('a ward and each hit are saved once, and the fatal hit decides the defence', () => {
  const game = unattended({ tuning: OPEN_SKY, wards: 1, health: { hp: 1, dead: false } });
  const hits = saves(game).filter((one, index, all) => one.depth === all[index - 1]?.depth);
  expect(hits).toMatchObject([
    { wards: 0, health: { hp: 1 } },
    { health: { hp: 0, dead: false } },
    { health: { dead: true }, spirits: 0 },
  ]);
  expect(decidedDefence(game.checkpoint())).toEqual({
    health: { hp: 0, dead: true },
    saucerShot: false,
  });
  expect(defence.describe(game.session.result)).toBe('The spirits won by destroying the cannon.');
});

test('a landing is saved with its cost', () => {
  const game = unattended({ tuning: NO_BOMBS });
  expect(decidedDefence(game.checkpoint())).toMatchObject({ health: { hp: 3 } });
  expect(defence.describe(game.session.result)).toBe('The spirits won by landing.');
});

test('every checkpoint of a won defence passes the schema, and the last holds its result', () => {
  const game = defend('reader', { difficulty: 0 }, 0);
  const { result } = game.session;
  expect(saves(game).filter((one) => !v.is(defenceProgress, one))).toEqual([]);
  expect(decidedDefence(game.checkpoint())).toEqual({ health: result.health, saucerShot: true });
  expect(defence.describe(result)).toBe('The player won by clearing the sky.');
});

test('a resumed defence has the spirits that were left, and its saucer stays shot', () => {
  const health = { hp: 3, dead: false };
  const resume = { health, wards: 2, saucerShot: true, spirits: 13, depth: 200 };
  const game = run(defence, { setup: defenceSetup(), seed: 0, resume });
  const { arena, ...view } = game.view();
  expect(view).toMatchObject({ health, wards: 2, setup: { briefing: ['13 spirits to go'] } });
  expect(arena.rack.aliens.map(({ y }) => y)).toEqual([...Array(12).fill(214), 186]);

  const defender = createDefender('reader', 0);
  game.until((now) => isDone(now) || defender(game.seat()));
  expect(game.cues()).not.toContain('saucer');
  expect(saves(game).every(({ saucerShot }) => saucerShot)).toBe(true);
  expect(game.session.result.saucerShot).toBe(true);
});

test("the Arcade's own events are refused", () => {
  const game = run(defence, { setup: defenceSetup(), seed: 0 });
  expect(() => game.send({ type: 'leave' })).toThrow(BadInput);
});
