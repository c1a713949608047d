import type { Outcome } from '../rules/janken';
import type { SavedRun } from '../saves/adventure';
import { isModeName, type ModeName } from './modes';

export type RunFigures = SavedRun['figures'] & Pick<SavedRun, 'seed' | 'purse'>;

export type MenuScene =
  | { name: 'title' | 'time' | 'options' | 'credits' }
  | { name: 'saves' }
  | { name: 'arcade'; report?: string }
  | { name: 'ending'; tally: Record<Outcome, number>; run?: RunFigures };

export interface ModeScene {
  name: ModeName;
  /** Given in the address; without it every game is dealt a new seed. */
  seed?: number | undefined;
  /** Whatever the history entry holds, not yet checked. */
  bookmark?: unknown;
}

export type Scene = MenuScene | ModeScene;

export function isModeScene(scene: Scene): scene is ModeScene {
  return isModeName(scene.name);
}
