import { createMeadow } from '../../src/modes/race/model/meadow';
import { startRound } from '../../src/modes/race/model/round';
import { step } from '../../src/modes/race/model/step';
import { PARTY } from '../../src/modes/race/model/tuning';

export const seatsOf = (...players) =>
  players.map((by, seat) => ({ name: 'ABCD'[seat], by, device: null }));

export function newRound(players, seed, range = 'near') {
  const seats = seatsOf(...players);
  return startRound(createMeadow(PARTY, seats, seed), seats, 0, PARTY.ranges[range]);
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
