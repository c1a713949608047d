import { canSee, coverAt, SIGHT_RANGE, type SeenRun } from '../../modes/sneak';
import { centreOf, distance, type Area, type Point } from '../../world/model/geometry';
import { positionOf } from '../../world/model/walker';

export const OVERLAYS = ['tags', 'cover', 'collision', 'sight'] as const;

export type OverlayName = (typeof OVERLAYS)[number];

/** The tiles of the map that a view touches. */
export function tilesIn({ district: { map } }: SeenRun, view: Area): Point[] {
  const tiles: Point[] = [];
  const right = Math.min(map.width, Math.floor(view.x) + view.width + 1);
  const bottom = Math.min(map.height, Math.floor(view.y) + view.height + 1);
  for (let y = Math.max(0, Math.floor(view.y)); y < bottom; y += 1) {
    for (let x = Math.max(0, Math.floor(view.x)); x < right; x += 1) tiles.push({ x, y });
  }
  return tiles;
}

/** Of these tiles, those where a guard would see the player now, given the cover that each has. */
export function watchedTiles(
  { district, rules, guards }: SeenRun,
  tiles: readonly Point[],
): Point[] {
  const watchers = guards.map((guard) => ({ guard, eye: positionOf(guard.walker) }));
  return tiles.filter((tile) => {
    if (district.ground.isSolid(tile.x, tile.y)) return false;
    const quarry = { position: centreOf(tile), cover: coverAt(district, rules, tile), safe: false };
    return watchers.some(
      ({ guard, eye }) =>
        distance(eye, quarry.position) <= SIGHT_RANGE && canSee(guard, district.ground, quarry),
    );
  });
}
