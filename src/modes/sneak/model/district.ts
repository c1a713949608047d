import type { BackgroundName } from '../../../art/backgrounds';
import type { Direction } from '../../../engine/directions';
import type { Area, Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import type { TileMap } from '../../../world/model/tileMap';
import type { Instruction } from './script';

/** A place on a guard's round. He waits there, looking `facing` or else the way he came. */
export interface Stop {
  tile: Point;
  facing?: Direction;
}

/** A guard's orders. A sentry's stops are all on one tile. */
export interface Post {
  start: Point;
  stops: [Stop, ...Stop[]];
  waitTicks: number;
}

export interface Pickup {
  id: number;
  kind: 'coin' | 'tea';
  tile: Point;
}

export interface Trigger {
  id: number;
  area: Area;
  once: boolean;
  script: Instruction[];
}

/** What a map says. */
export interface Layout {
  map: TileMap;
  /** The map's ground, with the gambler in the way. */
  ground: Ground;
  spawn: Point;
  exit: Area;
  posts: Post[];
  pickups: Pickup[];
  triggers: Trigger[];
  gambler: Point | null;
  clearings: Area[];
}

export interface District extends Layout {
  /** Also the picture behind the map. */
  name: BackgroundName;
  title: string;
}
