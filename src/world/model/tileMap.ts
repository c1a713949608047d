import type { Area, Point } from './geometry';
import type { Ground } from './ground';

/** The side of a tile, in stage units. */
export const TILE = 32;

export type Properties = Partial<Record<string, string | number | boolean>>;

/** Anything placed on a map. Positions and sizes are in tiles. */
export interface MapObject extends Area {
  id: number;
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
  /** From the bottom up: each cell's index in the tileset, or -1. */
  layers: number[][];
  tileset: { columns: number; rows: number };
  lights: Light[];
  ground: Ground;
  objects: MapObject[];
}
