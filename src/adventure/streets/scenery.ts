import type { Random } from '../../engine/random';
import { shuffled } from '../../engine/shuffled';
import { contains, pointsIn, type Area, type Point } from '../../world/model/geometry';
import type { Block } from './block';
import { areaOf, copyTiles, grown, isBlank, type Tiles } from './tiles';
import { isLand } from './trim';

/** The share of the tiles round an infill block that must be built on. */
const SNUG = 0.45;
const TRIES = 30;

function isRoomFor(tiles: Tiles, { x: left, y: top, width, height }: Area): boolean {
  for (let y = top; y < top + height; y += 1) {
    for (let x = left; x < left + width; x += 1) if (!isBlank(tiles, x, y)) return false;
  }
  return true;
}

/** Each copy of each block of a role, plain or mirrored. The largest come first, while there is room. */
function copiesOf(blocks: readonly Block[], role: Block['role'], random: Random): Block[] {
  const forms = blocks.filter((block) => block.role === role);
  const copies = forms
    .filter(({ isMirrored }) => !isMirrored)
    .flatMap((block) => {
      const own = forms.filter(({ id }) => id === block.id);
      return Array.from({ length: block.copies }, () => shuffled(own, random)[0] ?? block);
    });
  return shuffled(copies, random).toSorted((a, b) => b.width * b.height - a.width * a.height);
}

/** Builds in the nooks between blocks, so that they read as one town. */
export function addInfill(tiles: Tiles, blocks: readonly Block[], random: Random): void {
  const map = grown(areaOf(tiles), -1);
  // A nook has something built beside one of its top corners, or else beside a bottom one.
  const isCorner = ({ x, y }: Point, across: number, down: number): boolean =>
    isLand(tiles, x + across, y) && isLand(tiles, x, y + down);
  const corners = shuffled(
    pointsIn(map)
      .filter(({ x, y }) => isBlank(tiles, x, y))
      .flatMap((tile) =>
        [-1, 1].flatMap((across) =>
          [-1, 1]
            .filter((down) => isCorner(tile, across, down))
            .map((down) => ({ ...tile, across, down })),
        ),
      ),
    random,
  );

  function isSnug(area: Area): boolean {
    const rim = pointsIn(grown(area, 1)).filter((tile) => !contains(area, tile));
    return rim.filter(({ x, y }) => isLand(tiles, x, y)).length >= SNUG * rim.length;
  }

  for (const { width, height, open } of copiesOf(blocks, 'infill', random)) {
    for (const { x, y, across, down } of corners) {
      const area = {
        x: across < 0 ? x : x + 1 - width,
        y: down < 0 ? y : y + 1 - height,
        width,
        height,
      };
      const far = { x: area.x + width - 1, y: area.y + height - 1 };
      if (!contains(map, area) || !contains(map, far) || !isRoomFor(tiles, area) || !isSnug(area))
        continue;
      copyTiles(open, areaOf(open), tiles, area);
      break;
    }
  }
}

/** Scatters scenery over the backdrop. It touches nothing, so it opens no line of sight. */
export function addScenery(tiles: Tiles, blocks: readonly Block[], random: Random): void {
  for (const { width, height, open } of copiesOf(blocks, 'scenery', random)) {
    for (let tries = 0; tries < TRIES; tries += 1) {
      const x = Math.floor(random() * (tiles.width - width + 1));
      const y = Math.floor(random() * (tiles.height - height + 1));
      if (!isRoomFor(tiles, grown({ x, y, width, height }, 1))) continue;
      copyTiles(open, areaOf(open), tiles, { x, y });
      break;
    }
  }
}
