import { draw, MAX_SEED, seedRandom, type Random } from '../../../engine/random';
import { blockOf, GROUND_LEVEL, type Location } from '../../../world/model/blocks';
import { distance, type Point } from '../../../world/model/geometry';
import { makePlatform, nearbyLocation } from '../../../world/model/platform';
import { tilesAround } from '../../../world/model/search';
import { createSeeker } from '../../../world/model/seeker';
import { tileOf } from '../../../world/model/walker';
import { gather, racerIn, type Meadow } from './meadow';
import type { Racer } from './racer';
import type { Seats } from './seats';
import type { Range } from './tuning';

/** The middle of the ground block under a tile. */
export function locationBelow({ x, y }: Point): Location {
  return { x: x + 0.5, y: GROUND_LEVEL, z: y + 0.5 };
}

/** A tile in range of `from`. Flooring can leave the range, so such a draw is made again. */
export function tileInRange(from: Point, { least, most }: Range, roll: Random): Point {
  for (;;) {
    const location = nearbyLocation(locationBelow(from), least + roll() * (most - least), roll);
    const { x, z } = blockOf(location);
    const away = distance(from, { x, y: z });
    if (away >= least && away <= most) return { x, y: z };
  }
}

/** Hides a new platform. Everyone starts on the starter's block, so no seat is nearer. */
export function startRound(before: Meadow, seats: Seats, starter: number, range: Range): Meadow {
  const caller = racerIn(before, starter);
  const camp = caller ? tileOf(caller.walker) : { x: 0, y: 0 };
  const meadow = gather(before, seats, camp);

  function wake(racer: Racer, seed: number): Racer {
    const by = seats[racer.seat]?.by ?? 'person';
    if (by === 'person' || by === 'nobody') {
      // A key held through a restart goes on working.
      return { ...racer, steering: racerIn(before, racer.seat)?.steering ?? racer.steering };
    }
    const suspects = tilesAround(camp, range.most, range.least);
    const seeker = createSeeker(by, suspects, camp, seedRandom(seed), meadow.tuning.wits);
    return { ...racer, seeker: { ...seeker, restTicks: meadow.tuning.botDelayTicks } };
  }

  const [{ racers, goal }, random] = draw(meadow.random, (roll) => ({
    racers: meadow.racers.map((racer) => wake(racer, Math.floor(roll() * MAX_SEED))),
    goal: tileInRange(camp, range, roll),
  }));
  return {
    ...meadow,
    random,
    roundStart: meadow.tick,
    racers,
    world: makePlatform(meadow.world, locationBelow(goal)),
    watchers: [...meadow.watchers, { purpose: 'goal', tile: goal }],
  };
}
