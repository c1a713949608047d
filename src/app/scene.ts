import type { RunEndingScene } from '../adventure/adventureLauncher';
import type { Night } from '../adventure/nightNames';
import { isModeName, type ModeName } from './modes';

export type { RunFigures } from '../adventure/adventureLauncher';

export type MenuScene =
  | { name: 'title' | 'time' | 'options' | 'credits' | 'replays' | 'saves' | 'online' }
  | { name: 'nights' | 'charms' }
  | { name: 'room'; code: string }
  | { name: 'arcade'; report?: string }
  | RunEndingScene;

export interface ModeScene {
  name: ModeName;
  /** Given in the address; without it every game is dealt a new seed. */
  seed?: number | undefined;
  /** Which night of the adventure. */
  night?: Night | undefined;
  /** Whatever the history entry holds, not yet checked. */
  bookmark?: unknown;
  /** A replay to beat, whose seed and setup the game takes. */
  code?: string | undefined;
  /** The code of a shared map, for the workshop. */
  map?: string;
}

export interface ReplayScene {
  name: 'replay';
  code: string;
  /** The history entry before this one is the game that was recorded. */
  fromGame?: boolean;
  /** The code of the room whose match this was. The player still has a seat there. */
  room?: string;
}

/** A scene that has a machine of its own. */
export type GameScene = ModeScene | ReplayScene;

export type Scene = MenuScene | GameScene;

export function isModeScene(scene: Scene): scene is ModeScene {
  return isModeName(scene.name);
}

export function isGameScene(scene: Scene): scene is GameScene {
  return scene.name === 'replay' || isModeScene(scene);
}
