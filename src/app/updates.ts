import type { SnapshotFrom } from 'xstate';
import { createListeners, type Unsubscribe } from '../engine/listeners';
import type { SceneActor } from './sceneMachine';

type TakeUpdate = () => void;

/** Holds the way to switch to a newer build, once one has been downloaded. */
export interface Updates {
  get: () => TakeUpdate | undefined;
  offer: (take: TakeUpdate) => void;
  subscribe: (listener: () => void) => Unsubscribe;
}

export function createUpdates(): Updates {
  const changed = createListeners();
  let offered: TakeUpdate | undefined;
  return {
    get: () => offered,
    offer(take) {
      offered = take;
      changed.notify();
    },
    subscribe: changed.add,
  };
}

/** Where a reload interrupts nothing. */
export function isBetweenGames(snapshot: SnapshotFrom<SceneActor>): boolean {
  const name = snapshot.context.scene?.name;
  return snapshot.matches('menu') && (name === 'title' || name === 'arcade');
}
