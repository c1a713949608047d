import type { SnapshotFrom } from 'xstate';
import { centreOf, type Point } from '../../../world/model/geometry';
import { positionOf } from '../../../world/model/walker';
import { includesPerson } from '../model/match';
import { goalOf } from '../model/meadow';
import type { raceMachine } from '../model/raceMachine';
import { frame, WIDE_ZOOM, type Framing } from './framing';

export type RaceSnapshot = SnapshotFrom<typeof raceMachine>;

export type Moment = 'lobby' | 'roaming' | 'ready' | 'racing' | 'cheering' | 'review' | 'over';

export function momentIn({ value }: RaceSnapshot): Moment {
  if (typeof value === 'string') return value === 'left' ? 'over' : value;
  return value.meadow === 'starting' ? 'ready' : value.meadow;
}

/** The goal reaches the page only once it has been found. */
export function foundGoalIn({ context: { meadow } }: RaceSnapshot): Point | undefined {
  return meadow.winners.length > 0 ? goalOf(meadow) : undefined;
}

const framings = new WeakMap<RaceSnapshot, Framing>();

function aim(snapshot: RaceSnapshot): Framing {
  const goal = foundGoalIn(snapshot);
  if (goal) return { centre: centreOf(goal), zoom: WIDE_ZOOM };
  const { meadow, match } = snapshot.context;
  const placesOf = (arePeople: boolean): Point[] =>
    meadow.racers
      .filter(({ seat }) => includesPerson(match, [seat]) === arePeople)
      .map(({ walker }) => positionOf(walker));
  return frame(placesOf(true), placesOf(false));
}

/** Worked out once a tick, for all that is drawn. */
export function framingIn(snapshot: RaceSnapshot): Framing {
  const framing = framings.get(snapshot) ?? aim(snapshot);
  framings.set(snapshot, framing);
  return framing;
}
