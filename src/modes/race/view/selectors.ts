import type { SnapshotFrom } from 'xstate';
import { positionOf } from '../../../world/model/walker';
import type { raceMachine } from '../model/raceMachine';
import { frame, type Framing } from './framing';

export type RaceSnapshot = SnapshotFrom<typeof raceMachine>;

export type Moment = 'lobby' | 'roaming' | 'ready' | 'racing' | 'cheering' | 'review' | 'over';

export function momentIn({ value }: RaceSnapshot): Moment {
  if (typeof value === 'string') return value === 'left' ? 'over' : value;
  return value.meadow === 'starting' ? 'ready' : value.meadow;
}

export function framingIn({ context }: RaceSnapshot): Framing {
  return frame(context.meadow.racers.map(({ walker }) => positionOf(walker)));
}
