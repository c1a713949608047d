import type { Direction } from '../../engine/directions';

/** In tiles. A tile is named by its top left corner, so its centre is at +0.5. */
export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

/** Tiles in any shape: all of the area, or only those in its `parts`. */
export interface Zone extends Area {
  parts?: readonly Area[];
}

export const OFFSETS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(between(a, b));
}

export function unit(vector: Point): Point {
  const length = lengthOf(vector);
  return { x: vector.x / length, y: vector.y / length };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** Positive when `b` is clockwise from `a` on the screen. */
export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function centreOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function middleOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function tileUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function contains(zone: Zone, point: Point): boolean {
  const { x, y } = point;
  const isInArea =
    x >= zone.x && x < zone.x + zone.width && y >= zone.y && y < zone.y + zone.height;
  return isInArea && (zone.parts?.some((part) => contains(part, point)) ?? true);
}

/** Every tile of an area, row by row. */
export function pointsIn({ x: left, y: top, width, height }: Area): Point[] {
  const points = [];
  for (let y = top; y < top + height; y += 1) {
    for (let x = left; x < left + width; x += 1) points.push({ x, y });
  }
  return points;
}

/** The one of the four directions that is nearest to a vector. */
export function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
