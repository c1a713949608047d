import type { Area, Point } from './geometry';
import type { Ground } from './ground';
import type { Picture } from './picture';

/** The side of a tile, in stage units. */
export const TILE = 32;

export type Properties = Partial<Record<string, string | number | boolean>>;

/** Anything placed on a map. Positions and sizes are in tiles. */
export interface MapObject extends Area {
  id: number;
  name: string;
  /** Its class in Tiled. */
  kind: string;
  properties: Properties;
  /** The corners of a polyline or polygon. */
  points: Point[];
  closed: boolean;
}

export interface Light extends Point {
  radius: number;
}

export interface TileMap {
  width: number;
  height: number;
  /** Tiled's column and row for the top left tile. Only an infinite map's is not 0, 0. */
  origin: Point;
  picture: Picture;
  lights: Light[];
  ground: Ground;
  objects: MapObject[];
}
