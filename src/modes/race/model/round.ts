import { MAX_SEED } from '../../../engine/chance';
import { draw, seedRandom, type Random, type RandomState } from '../../../engine/random';
import { blockOf, GROUND_LEVEL, type Location } from '../../../world/model/blocks';
import { distance, type Point } from '../../../world/model/geometry';
import { makePlatform, nearbyLocation } from '../../../world/model/platform';
import { tilesAround } from '../../../world/model/search';
import { createSeeker } from '../../../world/model/seeker';
import { tileOf } from '../../../world/model/walker';
import { gather, ORIGIN, racerIn, type Meadow } from './meadow';
import type { Racer } from './racer';
import type { Seats } from './seats';
import type { Range } from './tuning';

/** Where a round begins and ends, and the seed of each seat's bot. */
export interface Layout {
  camp: Point;
  goal: Point;
  seeds: readonly number[];
}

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

/** Everyone starts on the starter's block, so no seat is nearer. */
function drawLayout(
  meadow: Meadow,
  seats: Seats,
  starter: number,
  range: Range,
): [Layout, RandomState] {
  const caller = racerIn(meadow, starter);
  const camp = caller ? tileOf(caller.walker) : ORIGIN;
  const [layout, random] = draw(meadow.random, (roll) => ({
    camp,
    seeds: seats.map(({ by }) => (by === 'nobody' ? 0 : Math.floor(roll() * MAX_SEED))),
    goal: tileInRange(camp, range, roll),
  }));
  if (meadow.secret === null) return [layout, random];
  const [goal] = draw(seedRandom(meadow.secret), (roll) => tileInRange(camp, range, roll));
  return [{ ...layout, goal }, random];
}

/** Gathers the racers and hides a new platform, at random unless a layout is `given`. */
export function startRound(
  before: Meadow,
  seats: Seats,
  starter: number,
  range: Range,
  given?: Layout,
): Meadow & { layout: Layout } {
  // The draw is made either way, so that a later round does not repeat a given one.
  const [drawn, random] = drawLayout(before, seats, starter, range);
  const layout = given ?? drawn;
  const { camp, goal, seeds } = layout;
  const meadow = gather(before, seats, camp);

  function wake(racer: Racer): Racer {
    const by = seats[racer.seat]?.by ?? 'person';
    if (by === 'person' || by === 'nobody') {
      // A key held through a restart goes on working.
      return { ...racer, steering: racerIn(before, racer.seat)?.steering ?? racer.steering };
    }
    const suspects = tilesAround(camp, range.most, range.least);
    const mind = seedRandom(seeds[racer.seat] ?? 0);
    const seeker = createSeeker(by, suspects, camp, mind, meadow.tuning.wits);
    return { ...racer, seeker: { ...seeker, restTicks: meadow.tuning.botDelayTicks } };
  }

  return {
    ...meadow,
    layout,
    random,
    roundStart: meadow.tick,
    racers: meadow.racers.map(wake),
    world: makePlatform(meadow.world, locationBelow(goal)),
    watchers: [...meadow.watchers, { purpose: 'goal', tile: goal }],
  };
}
