import { describe, expect, test } from 'vitest';
import { run } from '../../../../tests/support/run';
import { OUTFIT } from '../../../../tests/support/sketch';
import { follow, straightPlan, unseenPlan } from '../../../../tests/support/sneakBots';
import { findPath } from '../../../world/model/paths';
import { resultOf } from '../model/result';
import { sneakMachine } from '../model/sneakMachine';
import { DISTRICTS } from '.';

function play(district, seed, planner) {
  const game = run(sneakMachine, { setup: { districts: [district], outfit: OUTFIT }, seed });
  game.send({ type: 'start', district: 0 });
  follow(planner(game.now().context.run), game);
  return resultOf(game.now().context.run);
}

const standStill = () => [{ ticks: 3600 }];

describe.each(DISTRICTS)('$title', (district) => {
  const { ground, map, spawn } = district;

  test.each([0, 1])(
    'a careful bot crosses unseen, though later than a straight one (seed %i)',
    (seed) => {
      const careful = play(district, seed, unseenPlan);
      expect(careful).toMatchObject({ escaped: true, unseen: true, hits: 0 });
      expect(careful.ticks).toBeGreaterThan(play(district, seed, straightPlan).ticks);
    },
  );

  test('a bot that walks straight is chased and hit, on each of 20 seeds', () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => seed);
    const gotAway = seeds.filter((seed) => {
      const { alarms, hits } = play(district, seed, straightPlan);
      return alarms === 0 || hits === 0;
    });
    expect(gotAway).toEqual([]);
  });

  test('nobody finds her at the spawn', () => {
    expect(play(district, 0, standStill)).toMatchObject({ unseen: true, hits: 0 });
  });

  test('nobody finds her at the back door', () => {
    const fromBehind = { ...district, spawn: district.backDoor };
    expect(play(fromBehind, 0, standStill)).toMatchObject({ unseen: true, hits: 0 });
  });

  test('it has four open 7x7 clearings', () => {
    expect(district.clearings.length).toBeGreaterThanOrEqual(4);
    for (const { x, y, width, height } of district.clearings) {
      expect([width, height]).toEqual([7, 7]);
      const cells = Array.from({ length: 49 }, (_, cell) => [
        x + (cell % 7),
        y + Math.floor(cell / 7),
      ]);
      expect(cells.filter((cell) => ground.isSolid(...cell) || ground.tagAt(...cell))).toEqual([]);
    }
  });

  test('every pickup and clearing, and the gambler, can be reached', () => {
    const goals = [
      ...district.pickups.map(({ tile }) => tile),
      ...district.clearings,
      district.gambler,
    ];
    expect(goals.filter((goal) => findPath(map.ground, spawn, goal).length === 0)).toEqual([]);
  });
});
