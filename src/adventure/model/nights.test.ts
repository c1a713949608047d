import { expect, test } from 'vitest';
import { newAdventure } from '../../../tests/support/adventurers';
import { street } from '../../../tests/support/street/sketch';
import { adventure } from '..';
import { createSession } from '../../engine/session';
import { CURTAIN_TICKS } from '../../engine/ticks';
import { finishBeat } from './beats';
import { defenceSetup } from './defenceSetup';
import { matchSetup } from './matchSetup';
import { goOn, newJourney, rise } from './journey';
import { rowsOf } from './marks';
import { rulesOfNight } from './nights';
import { huntSetup } from './sneakSetups';

const streetOf = (journey) => huntSetup(journey).districts[0];

test('night 1 starts on the quay, and a later night with a charm, on a street of its seed', () => {
  const viewOf = (night) => createSession(adventure, { setup: { night }, seed: 4 }).view(0);
  expect(viewOf(1).errand.run.district.id).toBe('quay');
  expect([viewOf(2).phase, viewOf('tonight').phase]).toEqual(['reward', 'reward']);
  const ids = [newJourney(4, 2), newJourney(5, 2), { ...newJourney(4, 2), district: 1 }].map(
    (journey) => streetOf(journey).id,
  );
  expect(new Set([...ids, 'quay']).size).toBe(4);
  expect(streetOf(rise(goOn(newJourney(4, 2), 'fallen'))).id).toBe(ids[0]);
});

test("of the later nights, only the first street of Tonight's run gives the goal and controls", () => {
  const tonight = { ...newJourney(4, 'tonight'), beat: 'hunt' };
  const game = newAdventure(4, tonight);
  expect(game.view().errand.spoken.line).toMatch(/platform is under/);
  game.send({ type: 'skip' });
  game.advance();
  expect(game.view().errand.run.line.line).toMatch(/^Move with/);
  for (const other of [{ night: 2 }, { retrying: true }]) {
    expect(huntSetup({ ...tonight, ...other }).lessons).toBeUndefined();
  }
});

function hpAfterOneBlow(journey) {
  const game = street(['@G.', 'X..'], {}, { streetRules: huntSetup(journey).streetRules });
  game.send({ type: 'press', direction: 'right' });
  game.until(() => game.state().hits === 1);
  return game.state().health.hp;
}

function beatAfterLosing(journey) {
  const game = newAdventure(1, {
    ...journey,
    beat: 'match',
    pouch: { rock: 0, paper: 0, scissors: 0 },
  });
  game.send({ type: 'continue' });
  game.send({ type: 'continue' });
  return game.view().journey.beat;
}

test.each([
  [1, 'match', 1, 0.55, 0],
  [2, 'fallen', 2, 0.55, 0],
  [3, 'fallen', 2, 0.4, 0],
  [4, 'fallen', 2, 0.4, 3],
  [5, 'fallen', 2, 0.4, 3],
])('night %i keeps the earlier rules and adds one', (night, lost, cost, truth, alert) => {
  const journey = { ...newJourney(1, night), beat: 'hunt' };
  expect(rulesOfNight(journey)).toHaveLength(night - 1);
  expect([beatAfterLosing(journey), hpAfterOneBlow(journey)]).toEqual([lost, 5 - cost]);
  expect(matchSetup(journey).truth).toBeCloseTo(truth);
  expect(matchSetup(journey).rivalPouch.scissors).toBe(night === 1 ? 1 : 3);
  expect(defenceSetup(journey).terms).toMatchObject({ bombCost: cost, bombRate: alert ? 2 : 1 });
  expect(newAdventure(1, journey).view().errand.run.kit.alert).toBe(alert);
});

test.each([
  [4, false, false],
  [5, false, true],
  [5, true, false],
])('on night %i, with no damage %s, standing still is a fall: %s', (night, harmless, falls) => {
  const resume = { ...newJourney(1, night), beat: 'hunt' };
  const session = createSession(adventure, { setup: { harmless }, seed: 1, resume });
  const run = () => session.view(0).errand.run;
  session.send(0, { type: 'skip' });
  while (!run().hunt.rivalFirst) session.advance();
  expect(run().health.dead).toBe(falls);
  // A rival who knows the way has no need to ping.
  expect(run().hunt.rival.ping === null).toBe(night === 5);
});

test("tonight's run has one rule, and a month has each but the hardest", () => {
  const month = Array.from({ length: 31 }, (_, day) =>
    rulesOfNight({ night: 'tonight', seed: 20_270_101 + day })
      .map(({ name }) => name)
      .join(),
  );
  expect(new Set(month)).toEqual(new Set(['High stakes', 'Poker faces', 'Full watch']));
});

test.each([
  [1, ['fallen', 'fallen', 'fallen', 'fallen']],
  [2, ['fallen', 'fallen', 'dark']],
  ['tonight', ['fallen', 'fallen', 'dark']],
])('the falls of night %s lead to %j', (night, beats) => {
  let journey = newJourney(1, night);
  for (const beat of beats) {
    journey = goOn(rise(journey), 'fallen');
    expect(journey.beat).toBe(beat);
  }
});

test('the last fall ends the game, which says where', () => {
  const start = newJourney(1, 2);
  const pouch = { rock: 0, paper: 0, scissors: 0 };
  const figures = { ...start.figures, falls: 2 };
  const game = newAdventure(1, { ...start, district: 1, beat: 'match', pouch, figures });
  game.send({ type: 'continue' });
  game.send({ type: 'continue' });
  game.advance(CURTAIN_TICKS);
  expect(adventure.describe(game.session.result)).toBe('Rin fell for the last time in the garden.');
  expect(game.session.result.figures).toMatchObject({ falls: 3, hpLost: 1 });
});

test('the grid marks each beat by its worst try', () => {
  const health = { hp: 3, dead: false };
  const hunt = (journey, changes) =>
    finishBeat(
      { ...journey, beat: 'hunt' },
      { health, deeds: {}, alarms: 0, purse: 0, ...changes },
    );
  const alarmed = hunt(hunt(newJourney(1), { alarms: 1 }));
  const fallen = hunt({ ...alarmed, district: 1 }, { health: { hp: 0, dead: true } });
  const tower = hunt({ ...hunt(rise(fallen)), district: 2 });
  expect(rowsOf(tower.marks)).toEqual([
    { name: 'Street', marks: ['scraped', 'fell', 'clean'] },
    { name: 'Defence', marks: [null, null, null] },
    { name: 'Match', marks: [null, null, null] },
  ]);
});

test("the first defence coaches in the story and in Tonight's run, which may be a first game", () => {
  const teaches = (night, district) => defenceSetup({ ...newJourney(1, night), district }).teaches;
  expect([teaches(1, 0), teaches('tonight', 0)]).toEqual([true, true]);
  expect([teaches(2, 0), teaches('tonight', 1)]).toEqual([false, false]);
});
