import { createMeadow } from '../../src/modes/race/model/meadow';
import { startRound } from '../../src/modes/race/model/round';
import { ARCADE_SETUP } from '../../src/modes/race/model/schemas';
import { step } from '../../src/modes/race/model/step';
import { PARTY } from '../../src/modes/race/model/tuning';
import { PLATFORM_REACH } from '../../src/world/model/blocks';
import { LANTERN_RADIUS } from '../../src/world/model/search';

export const seatsOf = (...players) =>
  players.map((by, seat) => ({ name: 'ABCD'[seat], by, device: null }));

export function newRound(players, seed, range = 'near') {
  const seats = seatsOf(...players);
  return startRound(createMeadow(ARCADE_SETUP, seats, seed), seats, 0, PARTY.ranges[range]);
}

/** Whether a lantern on `tile` reaches the platform around `middle`, by geometry alone. */
export function isPlatformLit(middle, tile) {
  const gap = (along) => Math.max(0, Math.abs(along) - PLATFORM_REACH);
  return Math.hypot(gap(middle.x - tile.x), gap(middle.y - tile.y)) <= LANTERN_RADIUS;
}

/** Steps until someone is on the goal. */
export function finishRound(start, limit = 60_000) {
  let meadow = start;
  while (meadow.winners.length === 0) {
    if (meadow.tick > limit) throw new Error(`Seed ${meadow.seed}: nobody found the goal`);
    meadow = step({ ...meadow, cues: [] });
  }
  return meadow;
}
