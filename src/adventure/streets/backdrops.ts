import { pickOne } from '../../engine/chance';
import type { Random } from '../../engine/random';
import { contains, pointsIn, type Point } from '../../world/model/geometry';
import { areaOf, grown, idAt, isBlank, paint, type Tiles } from './tiles';
import * as town from './townTiles';
import { framed, isLand } from './trim';

/** What lies between a district's blocks, and wherever a block has no ground tile. It is solid. */
export interface Backdrop {
  isOpaque: boolean;
  shore: town.Shore;
  /** Builds what ties the blocks to each other, before the scenery is placed. */
  join?: (tiles: Tiles, random: Random) => void;
  /** Paints all that is still bare. */
  fill: (tiles: Tiles, random: Random) => void;
}

function bareTiles(tiles: Tiles): Point[] {
  return pointsIn(areaOf(tiles)).filter(({ x, y }) => idAt(tiles, 'ground', x, y) < 0);
}

/**
 * True if a tile lies between two banks that are at most `widest` tiles apart. Filling slits can
 * leave a small hole beside them, so it is done twice.
 */
function isInSlit(tiles: Tiles, { x, y }: Point, widest: number): boolean {
  function gap(across: number, down: number): number {
    let tilesOff = 1;
    while (tilesOff <= widest && !isLand(tiles, x + across * tilesOff, y + down * tilesOff))
      tilesOff += 1;
    return tilesOff;
  }
  return Math.min(gap(-1, 0) + gap(1, 0), gap(0, -1) + gap(0, 1)) - 1 <= widest;
}

export const SEA: Backdrop = {
  isOpaque: false,
  shore: town.QUAY,
  // A strip of water one tile wide would look like a crack between two blocks.
  join(tiles, random) {
    for (let pass = 0; pass < 2; pass += 1) {
      for (const tile of bareTiles(tiles).filter((bare) => isInSlit(tiles, bare, 1))) {
        paint(tiles, 'ground', tile, pickOne(town.COBBLES, random));
        paint(tiles, 'props', tile, pickOne(town.CARGO, random));
      }
    }
  },
  fill(tiles, random) {
    for (const tile of bareTiles(tiles)) paint(tiles, 'ground', tile, pickOne(town.WATER, random));
  },
};

export const SKY: Backdrop = {
  isOpaque: false,
  shore: town.QUAY,
  // Terraces stand on two rows of masonry, which also closes the gaps between them.
  join(tiles) {
    const isFooting = ({ x, y }: Point): boolean =>
      isLand(tiles, x, y - 1) || isLand(tiles, x, y - 2);
    const isGap = (tile: Point): boolean => isInSlit(tiles, tile, 3);
    for (const isBuilt of [isFooting, isGap, isGap]) {
      for (const tile of bareTiles(tiles).filter(isBuilt))
        paint(tiles, 'ground', tile, town.MASONRY);
    }
  },
  fill(tiles, random) {
    for (const tile of bareTiles(tiles)) paint(tiles, 'ground', tile, pickOne(town.SKY, random));
  },
};

/** Grows one cane down from a tile. Bright young ones line the paths, and old ones stand behind. */
function growCane(
  tiles: Tiles,
  top: Point,
  isBed: (x: number, y: number) => boolean,
  random: Random,
): void {
  const { x, y } = top;
  let room = 1;
  while (y + room < tiles.height && room < 7 && isBlank(tiles, x, y + room)) room += 1;
  const height = room <= 4 ? room : Math.min(room - 2, pickOne([2, 3, 3, 4, 4, 5], random));
  const cane = { x, y, width: 1, height };
  const isYoung = pointsIn(grown(cane, 1)).some((near) => !isBed(near.x, near.y));
  const tip = pickOne(town.CANES[isYoung ? 'young' : 'old'], random);
  for (const tile of pointsIn(cane)) {
    const part = Number(tile.y > y) + Number(tile.y === y + height - 1);
    paint(tiles, 'props', tile, height === 1 ? town.SHOOT : tip + town.ROW * part);
  }
}

export const BAMBOO: Backdrop = {
  isOpaque: true,
  shore: town.BANK,
  fill(tiles, random) {
    const [bare, map] = [bareTiles(tiles), areaOf(tiles)];
    const isBed = (x: number, y: number): boolean =>
      !contains(map, { x, y }) || idAt(tiles, 'ground', x, y) < 0;
    for (const tile of bare)
      if (isBlank(tiles, tile.x, tile.y)) growCane(tiles, tile, isBed, random);
    for (const tile of bare) {
      paint(
        tiles,
        'paving',
        tile,
        framed(town.FRAMES.bed, tile, (x, y) => !isBed(x, y)),
      );
    }
    for (const tile of bare) paint(tiles, 'ground', tile, pickOne(town.MOSS, random));
  },
};
