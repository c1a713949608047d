/** What steps, sight and paths need to know of a world. Coordinates are whole, and may be negative. */
export interface Ground {
  isSolid: (x: number, y: number) => boolean;
  isOpaque: (x: number, y: number) => boolean;
  /** The terrain tag, 0 to 7. */
  tagAt: (x: number, y: number) => number;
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

const OUTSIDE: TileTraits = { terrainTag: 0, solid: true, opaque: true };

/** A walled rectangle. `stackAt` gives a cell's tiles from the bottom layer to the top. */
export function layeredGround(
  width: number,
  height: number,
  stackAt: (cell: number) => TileTraits[],
): Ground {
  const cells = Array.from({ length: width * height }, (_, cell): TileTraits => {
    const stack = stackAt(cell);
    return {
      terrainTag: stack.findLast((tile) => tile.terrainTag !== 0)?.terrainTag ?? 0,
      solid: stack.some((tile) => tile.solid),
      opaque: stack.some((tile) => tile.opaque),
    };
  });
  const at = (x: number, y: number): TileTraits =>
    (x >= 0 && x < width && y >= 0 && cells[y * width + x]) || OUTSIDE;

  return {
    isSolid: (x, y) => at(x, y).solid,
    isOpaque: (x, y) => at(x, y).opaque,
    tagAt: (x, y) => at(x, y).terrainTag,
  };
}
