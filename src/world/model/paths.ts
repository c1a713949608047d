// Node needs the extension. The package's main entry would add unused classes to the bundle.
import AStar from 'rot-js/lib/path/astar.js';
import { isSame, type Point } from './geometry';
import type { Ground } from './ground';

/** How far a path may stray outside the box around its ends; this bounds a hopeless search. */
const DETOUR = 64;

/** A shortest way in four directions, without its first tile; empty if there is none. */
export function findPath(ground: Ground, from: Point, to: Point): Point[] {
  const isNear = (value: number, a: number, b: number): boolean =>
    value >= Math.min(a, b) - DETOUR && value <= Math.max(a, b) + DETOUR;
  const isOpen = (x: number, y: number): boolean =>
    !ground.isSolid(x, y) && isNear(x, from.x, to.x) && isNear(y, from.y, to.y);

  const path: Point[] = [];
  if (isSame(from, to) || !isOpen(to.x, to.y)) return path;
  if (ground.areJoined?.(from, to) === false) return path;
  new AStar(to.x, to.y, isOpen, { topology: 4 }).compute(from.x, from.y, (x, y) =>
    path.push({ x, y }),
  );
  return path.slice(1);
}
