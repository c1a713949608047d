import type { BackgroundName } from '../../../art/backgrounds';
import type { Direction } from '../../../engine/directions';
import type { Tune } from '../../../engine/tunes';
import type { Shape } from '../../../rules/janken';
import type { Area, Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import type { TileMap } from '../../../world/model/tileMap';
import type { GuardKindName } from './guards/kinds';
import type { Instruction } from './script';

/** A place on a round where the guard waits, looking `facing` or else straight ahead. */
export interface Stop {
  tile: Point;
  facing?: Direction;
}

/** Where a guard patrols. A sentry's stops are all on one tile. */
export interface Post {
  start: Point;
  stops: [Stop, ...Stop[]];
  waitTicks: number;
  /** The default is a watchman. */
  kind?: GuardKindName;
  /** The guard sleeps at its start until the alert reaches this level. */
  wakes?: number;
}

export interface Pickup {
  id: number;
  kind: 'coin' | 'tea' | 'ward' | Shape;
  tile: Point;
}

/** Scissors turn its light, `radius` tiles round, into half cover. */
export interface Lantern {
  id: number;
  tile: Point;
  radius: number;
}

/** A cloth that stops steps and sight until it is cut. */
export interface Banner {
  id: number;
  tiles: readonly Point[];
}

/** A line that stays up while the player is in its area, until that trick is done there. */
export interface Hint {
  id: number;
  area: Area;
  shape: Shape;
  line: string;
}

export interface Trigger {
  id: number;
  area: Area;
  once: boolean;
  script: Instruction[];
}

/** The exit of a map that has none: no tile is inside it. */
export const NO_EXIT: Area = { x: 0, y: 0, width: 0, height: 0 };

/** The parts of a district that are read from its map file. */
export interface Layout {
  map: TileMap;
  /** The map's ground, with the gambler and the tea seller in the way. */
  ground: Ground;
  spawn: Point;
  /** A second way in, far from the spawn. */
  backDoor: Point | null;
  exit: Area;
  posts: Post[];
  pickups: Pickup[];
  triggers: Trigger[];
  gambler: Point | null;
  clearings: Area[];
  lanterns: Lantern[];
  banners: Banner[];
  hints: Hint[];
  /** True if it is played with a pouch, as any map is that has something made for one. */
  hasTricks: boolean;
  teaSeller?: Point | undefined;
  /** Gives `areJoined` for the ground on which these banners are cut and the others hang. */
  joinedAfter?: (cut: readonly number[]) => NonNullable<Ground['areJoined']>;
}

export interface District extends Layout {
  /** Replays and best results refer to the district by this. */
  id: string;
  title: string;
  /** The picture behind the map. */
  background: BackgroundName;
  tune: Tune | null;
  /** Words that hang over places on the map. */
  signs?: readonly { tile: Point; text: string }[];
}
