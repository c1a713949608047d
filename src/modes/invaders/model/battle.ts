import type { ActorRef, Snapshot } from 'xstate';
import type { Square } from './board';
import { holdSide, releaseSide, type Helm, type Side } from './cannon';
import { pressSquare } from './shooting';
import type { Stage } from './arena';
import { step } from './step';

/** What the endless game and the single defence have in common, and all that the sky's view needs. */
export interface Battle {
  stage: Stage;
  helm: Helm;
}

type HelmEvent = { type: 'press' | 'release'; side: Side } | { type: 'point'; x: number | null };
export type BattleEvent = HelmEvent | { type: 'square'; square: Square };

export type BattleSnapshot = Snapshot<unknown> & { context: Battle };
export type BattleActor = ActorRef<BattleSnapshot, BattleEvent>;

export function steer(helm: Helm, event: HelmEvent): Helm {
  if (event.type === 'point') return { ...helm, goal: event.x };
  return event.type === 'press' ? holdSide(helm, event.side) : releaseSide(helm, event.side);
}

/** For every state, so that a key held through a break neither sticks nor has to be pressed again. */
export const STEERING = {
  press: { actions: 'steer' },
  release: { actions: 'steer' },
  point: { actions: 'steer' },
} as const;

/** The state named `fighting`: each tick steps the stage, and each square tries to fire. */
export const FIGHT = {
  after: {
    tick: {
      target: 'fighting',
      reenter: true,
      actions: {
        type: 'show',
        params: ({ context }: { context: Battle }) => step(context.stage, context.helm),
      },
    },
  },
  on: {
    square: {
      actions: {
        type: 'show',
        params: ({ context, event }: { context: Battle; event: { square: Square } }) =>
          pressSquare(context.stage, event.square),
      },
    },
  },
} as const;

/** A break in play, through which the last flares burn out. */
export const LULL = {
  entry: 'ceaseFire',
  initial: 'idling',
  states: { idling: { after: { tick: { target: 'idling', reenter: true, actions: 'idle' } } } },
} as const;
