import type { SnapshotFrom } from 'xstate';
import type { WritableStore } from '../../engine/store';
import type { SceneActor } from '../sceneMachine';

/** Holds the way to switch to a newer build, once one has been downloaded. */
export type Updates = WritableStore<(() => void) | undefined>;

/** True on the pages where a reload interrupts nothing. */
export function isBetweenGames(snapshot: SnapshotFrom<SceneActor>): boolean {
  const name = snapshot.context.scene?.name;
  return snapshot.matches('menu') && (name === 'title' || name === 'arcade');
}
