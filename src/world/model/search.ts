import { PLATFORM_REACH } from './blocks';
import { distance, type Point } from './geometry';

/** Whether a racer is nearer to the goal than at its last ping. */
export type Warmth = 'warmer' | 'colder' | 'same';

export interface Ping {
  warmth: Warmth;
  tile: Point;
  tick: number;
}

/** A lit tile. `goal` is the marked middle of the hidden platform. */
export interface Sighting {
  tile: Point;
  surface: 'open' | 'blocked' | 'stone' | 'goal';
}

/** A lantern lights two blocks each way, but not the corners. */
export const LANTERN_RADIUS = 2.5;

export function warmthOf(goal: Point, before: Point, now: Point): Warmth {
  const gain = distance(before, goal) - distance(now, goal);
  if (gain === 0) return 'same';
  return gain > 0 ? 'warmer' : 'colder';
}

/** Every tile whose centre is from `least` to `most` away from the middle one's. */
export function tilesAround(middle: Point, most: number, least = 0): Point[] {
  const reach = Math.floor(most);
  const tiles: Point[] = [];
  for (let y = middle.y - reach; y <= middle.y + reach; y += 1) {
    for (let x = middle.x - reach; x <= middle.x + reach; x += 1) {
      const away = distance(middle, { x, y });
      if (away >= least && away <= most) tiles.push({ x, y });
    }
  }
  return tiles;
}

export function isWithinSquare(middle: Point, tile: Point, reach: number): boolean {
  return Math.abs(middle.x - tile.x) <= reach && Math.abs(middle.y - tile.y) <= reach;
}

export function isOnPlatform(middle: Point, tile: Point): boolean {
  return isWithinSquare(middle, tile, PLATFORM_REACH);
}
