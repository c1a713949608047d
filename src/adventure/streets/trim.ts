import { pointsIn, type Point } from '../../world/model/geometry';
import type { Ground } from '../../world/model/ground';
import { areaOf, idAt, type Tiles } from './tiles';
import { FRAMES, PIER_POSTS, PLANKS, ROW, SHADOW, WATER, type Shore } from './townTiles';

// Shores, piers' rims and shadows depend on a tile's neighbours, which may be in another block. They
// are painted over the whole street, so that they run on across its joins.

type Test = (x: number, y: number) => boolean;
const NOTHING = -1;

const isWater = (tiles: Tiles, x: number, y: number): boolean =>
  WATER.includes(idAt(tiles, 'ground', x, y));
const isDeck = (tiles: Tiles, x: number, y: number): boolean =>
  PLANKS.includes(idAt(tiles, 'ground', x, y));

export function isLand(tiles: Tiles, x: number, y: number): boolean {
  return idAt(tiles, 'ground', x, y) >= 0 && !isWater(tiles, x, y) && !isDeck(tiles, x, y);
}

/** The column or row of a frame, for a tile with an edge before it, after it, both or neither. */
function placeIn(isBefore: boolean, isAfter: boolean): number {
  if (isBefore) return isAfter ? 3 : 0;
  return isAfter ? 2 : 1;
}

/** The tile of a 4x4 frame that has an edge toward each neighbour that passes the test. */
export function framed(frame: number, { x, y }: Point, isEdge: Test): number {
  const column = placeIn(isEdge(x - 1, y), isEdge(x + 1, y));
  return frame + column + ROW * placeIn(isEdge(x, y - 1), isEdge(x, y + 1));
}

const isFrameMiddle = (id: number, frame: number): boolean => id === frame + ROW + 1;

/** A shore has no tiles for a narrow strip, so the two banks of one are laid over each other. */
function shoreAt(tile: Point, { frame, corners }: Shore, isBank: Test): number[] {
  const place = framed(0, tile, isBank);
  const [column, row] = [place % ROW, Math.floor(place / ROW)];
  if (column === 3 || row === 3) {
    return [0, 2].map(
      (side) => frame + (column === 3 ? side : column) + ROW * (row === 3 ? side : row),
    );
  }
  if (!isFrameMiddle(place, 0)) return [frame + place];
  return [0, 1, ROW, ROW + 1]
    .filter((corner) => isBank(tile.x + (corner % ROW ? -1 : 1), tile.y + (corner < ROW ? 1 : -1)))
    .map((corner) => corners + corner);
}

function shadowAt({ x, y }: Point, ground: Ground): number {
  const [isAbove, isLeft] = [ground.isOpaque(x, y - 1), ground.isOpaque(x - 1, y)];
  if (isAbove) return isLeft ? SHADOW.both : SHADOW.above;
  if (isLeft) return SHADOW.left;
  return ground.isOpaque(x - 1, y - 1) ? SHADOW.corner : NOTHING;
}

/** The street's layers from the bottom up, with two of trim among them. */
export function withTrim(tiles: Tiles, ground: Ground, shore: Shore): Uint32Array[] {
  const [edges, shadows] = [
    new Uint32Array(tiles.ground.length),
    new Uint32Array(tiles.ground.length),
  ];
  const isBank: Test = (x, y) => isLand(tiles, x, y);
  const isWet: Test = (x, y) => isWater(tiles, x, y);

  function trimAt(tile: Point): number[] {
    const { x, y } = tile;
    if (isWet(x, y)) {
      const banks = shoreAt(tile, shore, isBank);
      return isDeck(tiles, x, y - 1) ? [banks[0] ?? NOTHING, PIER_POSTS] : banks;
    }
    // A bridge is drawn as paving, and has rails of its own.
    const isPier = isDeck(tiles, x, y) && idAt(tiles, 'paving', x, y) === NOTHING;
    const rim = isPier ? framed(FRAMES.pier, tile, isWet) : NOTHING;
    const shadow = ground.isSolid(x, y) ? NOTHING : shadowAt(tile, ground);
    return [isFrameMiddle(rim, FRAMES.pier) ? NOTHING : rim, shadow];
  }

  for (const [at, tile] of pointsIn(areaOf(tiles)).entries()) {
    const [edge = NOTHING, shadow = NOTHING] = trimAt(tile);
    edges[at] = edge + 1;
    shadows[at] = shadow + 1;
  }
  return [tiles.ground, tiles.paving, edges, tiles.buildings, shadows, tiles.props];
}
