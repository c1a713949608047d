import { DIRECTIONS } from '../../../../engine/directions';
import { isSame, neighbour, type Point } from '../../../../world/model/geometry';
import { tilesAround } from '../../../../world/model/search';
import type { Lantern, Layout } from '../../model/district';

/** Exactly the tiles on which a cut lantern hides someone. */
export function poolOf({ ground }: Layout, { tile, radius }: Lantern): Point[] {
  return tilesAround(tile, radius).filter(({ x, y }) => !ground.isSolid(x, y));
}

/** Tiles as one path, each this long. */
export function pathOf(tiles: readonly Point[], side = 1): string {
  return tiles.map(({ x, y }) => `M${x * side} ${y * side}h${side}v${side}h${-side}z`).join('');
}

/** The sides of some tiles that border on none of the others, as one path. */
export function edgeOf(tiles: readonly Point[]): string {
  const sides = tiles.flatMap((tile) => {
    const { x, y } = tile;
    const lines = {
      up: `M${x} ${y}h1`,
      down: `M${x} ${y + 1}h1`,
      left: `M${x} ${y}v1`,
      right: `M${x + 1} ${y}v1`,
    };
    const open = DIRECTIONS.filter(
      (way) => !tiles.some((one) => isSame(one, neighbour(tile, way))),
    );
    return open.map((way) => lines[way]);
  });
  return sides.join('');
}
