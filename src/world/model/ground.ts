import type { Point } from './geometry';

/** What steps, sight and paths need to know of a world. Coordinates are whole, and may be negative. */
export interface Ground {
  isSolid: (x: number, y: number) => boolean;
  isOpaque: (x: number, y: number) => boolean;
  /** The terrain tag, 0 to 7. */
  tagAt: (x: number, y: number) => number;
  /** Whether any way leads from one tile to the other. It spares a hopeless search. */
  areJoined?: (from: Point, to: Point) => boolean;
}

export interface TileTraits {
  terrainTag: number;
  solid: boolean;
  opaque: boolean;
}

/** 0 in view, 1 half cover, 2 full cover. */
export type Cover = 0 | 1 | 2;

export function coverOf(tag: number): Cover {
  return tag === 1 || tag === 2 ? tag : 0;
}

/** The same ground with something in the way on these tiles, which does not block sight. */
export function withSolid(ground: Ground, tiles: readonly Point[]): Ground {
  const isTaken = (x: number, y: number): boolean =>
    tiles.some((tile) => tile.x === x && tile.y === y);
  return { ...ground, isSolid: (x, y) => ground.isSolid(x, y) || isTaken(x, y) };
}

const [TAG_BITS, SOLID, OPAQUE] = [7, 8, 16];

/** What a cell is once a tile is laid on it. A bare cell is 0. */
export function withTile(cell: number, { terrainTag, solid, opaque }: TileTraits): number {
  const tagged = terrainTag === 0 ? cell : (cell & ~TAG_BITS) | terrainTag;
  return tagged | (solid ? SOLID : 0) | (opaque ? OPAQUE : 0);
}

/** A walled rectangle of cells made by `withTile`, row by row. */
export function walledGround(width: number, cells: Uint8Array): Ground {
  const at = (x: number, y: number): number =>
    (x >= 0 && x < width && y >= 0 ? cells[y * width + x] : undefined) ?? SOLID | OPAQUE;

  return {
    isSolid: (x, y) => (at(x, y) & SOLID) !== 0,
    isOpaque: (x, y) => (at(x, y) & OPAQUE) !== 0,
    tagAt: (x, y) => at(x, y) & TAG_BITS,
  };
}
