import { expect, test } from 'vitest';
import { finishRound, newRound, seatsOf } from '../../../../tests/support/races';
import { isObstacle, surfaceAt } from '../../../world/model/blocks';
import { distance } from '../../../world/model/geometry';
import { findPath } from '../../../world/model/paths';
import { standAt, tileOf } from '../../../world/model/walker';
import { lightAt } from './lantern';
import { goalOf, withRacer } from './meadow';
import { obey } from './obey';
import { press, release } from './racer';
import { startRound } from './round';
import { ping, step } from './step';
import { PARTY } from './tuning';

const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);
const stand = (meadow, seat, tile) =>
  withRacer(meadow, seat, (racer) => ({ ...racer, walker: standAt(tile) }));
const hold = (meadow, seat, direction) => withRacer(meadow, seat, (one) => press(one, direction));
const weight = (meadow) => JSON.stringify(meadow).length;
function wait(start, ticks) {
  let meadow = start;
  for (let done = 0; done < ticks; done += 1) meadow = step({ ...meadow, cues: [] });
  return meadow;
}

test.each(['near', 'far'])('%s: the goal is in range, on stone and reachable', (range) => {
  for (const seed of SEEDS) {
    const meadow = newRound(['person', 'person', 'person', 'person'], seed, range);
    const [goal, { least, most }] = [goalOf(meadow), PARTY.ranges[range]];
    const ground = { isSolid: (x, y) => isObstacle(surfaceAt(meadow.world, { x, y })) };
    const starts = meadow.racers.map(({ walker }) => walker.to);
    expect(starts).toEqual(Array(4).fill({ x: 0, y: 0 }));
    expect(distance(starts[0], goal)).toBeGreaterThanOrEqual(least);
    expect(distance(starts[0], goal)).toBeLessThanOrEqual(most);
    expect(surfaceAt(meadow.world, goal)).toBe('stone');
    expect(findPath(ground, starts[0], goal).at(-1)).toEqual(goal);
  }
});

test('the first on the middle block wins by name, and the same tick is a shared win', () => {
  const start = newRound(['person', 'person'], 1);
  const { x, y } = goalOf(start);
  const both = stand(stand(start, 0, { x: x - 1, y }), 1, { x: x + 1, y });
  const tie = finishRound(hold(hold(both, 0, 'right'), 1, 'left'));
  expect([tie.winners, tie.log.at(-1).text]).toEqual([
    [0, 1],
    'A and B found the spot and share the win!',
  ]);
  const late = finishRound(hold(step(hold(both, 1, 'left')), 0, 'right'));
  expect([late.winners, late.log.at(-1).text]).toEqual([
    [1],
    'B found the spot and wins the round!',
  ]);
});

test('a restart replaces the goal and its watcher, and starts from the starter', () => {
  const first = newRound(['person', 'person'], 2);
  const [old, here] = [goalOf(first), { x: 40, y: -70 }];
  const second = startRound(
    stand(first, 1, here),
    seatsOf('person', 'person'),
    1,
    PARTY.ranges.near,
  );
  expect([second.watchers.length, second.world.platforms.length]).toEqual([1, 1]);
  expect(second.racers.map(({ walker }) => walker.to)).toEqual([here, here]);
  expect(distance(here, goalOf(second))).toBeLessThanOrEqual(10);
  expect(surfaceAt(second.world, old)).not.toBe('stone');
});

test('a ping compares with the last one, and must cool down', () => {
  const start = newRound(['person'], 3);
  const goal = goalOf(start);
  const heard = (meadow) => ping(meadow, 0).cues.at(-1);
  expect(heard(start)).toBe('draw');
  const near = ping(stand(start, 0, { x: goal.x + 2, y: goal.y }), 0);
  expect(near.racers[0].ping.warmth).toBe('warmer');
  const back = stand(near, 0, { x: goal.x + 3, y: goal.y });
  expect(heard(wait(back, PARTY.pingTicks - 1))).toBe('dud');
  expect(heard(wait(back, PARTY.pingTicks))).toBe('colder');
});

test.each(['dozy', 'keen', 'sharp'])('a %s bot cannot read the goal', (strength) => {
  let ticksAlike = 0;
  for (const seed of SEEDS.slice(0, 20)) {
    let one = newRound(['person', strength], seed, 'far');
    const { world, watchers } = newRound(['person'], seed + 100, 'far');
    let other = { ...one, watchers, world: { ...one.world, platforms: world.platforms } };
    const sensed = (meadow) => {
      const { walker, ping: answer } = meadow.racers[1];
      return JSON.stringify([lightAt(meadow, tileOf(walker)), answer]);
    };
    // Until its lantern or a ping tells the two meadows apart, it must do the same in both.
    while (sensed(one) === sensed(other) && one.tick < 600) {
      expect(other.racers[1].walker).toEqual(one.racers[1].walker);
      [one, other] = [step(one), step(other)];
      ticksAlike += 1;
    }
  }
  expect(ticksAlike).toBeGreaterThan(3000);
});

test('a bot gets past decoy pads', () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const start = newRound(['person', 'keen'], seed);
    const decoyed = [false, true, true].reduce(
      (meadow, near) => obey(meadow, meadow.racers[0], { do: 'pad', near }),
      start,
    );
    expect(finishRound(decoyed).winners).toEqual([1]);
  }
});

test('the log gets a line for every 20 blocks entered, by anyone', () => {
  const start = newRound(['dozy', 'dozy'], 4, 'far');
  const meadow = wait(start, 1500);
  const entered = meadow.racers.reduce((sum, { path }) => sum + path.length - 1, 0);
  expect(entered).toBeGreaterThan(60);
  expect(meadow.log.map(({ text }) => parseInt(text))).toEqual(
    SEEDS.slice(1, 1 + Math.floor(entered / 20)).map((line) => line * 20),
  );
  expect(meadow.log[0].text).toMatch(/^20 moves\. .+ is \d+ blocks from the flag\.$/);
});

test('the state stays the same size over 1,000 restarts', () => {
  const seats = seatsOf('person', 'sharp');
  let meadow = newRound(['person', 'sharp'], 0);
  const before = weight(meadow);
  for (const _ of SEEDS) meadow = startRound(wait(meadow, 5), seats, 0, PARTY.ranges.near);
  expect(weight(meadow)).toBeLessThan(before * 1.05);
});

test('the state stays bounded over a walk of 100,000 blocks', () => {
  const quick = { ...newRound(['person'], 0), tuning: { ...PARTY, stepTicks: 1 }, watchers: [] };
  let meadow = hold(hold(quick, 0, 'up'), 0, 'left');
  meadow = wait(meadow, 100_000);
  meadow = withRacer(meadow, 0, (racer) => release(racer, 'left'));
  expect(meadow.moves).toBe(100_000);
  expect(meadow.racers[0].path[0]).toEqual({ x: 0, y: 0 });
  expect(weight(meadow)).toBeLessThan(30_000);
});
