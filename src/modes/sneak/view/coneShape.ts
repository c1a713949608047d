import { DIRECTIONS } from '../../../engine/directions';
import { between, dot, lengthOf, type Area, type Point } from '../../../world/model/geometry';
import type { Ground } from '../../../world/model/ground';
import { headingOf, vectorOf } from '../../../world/model/headings';
import { coneOutline, type Cone } from '../../../world/model/sight';
import { groundForSmell } from '../model/guards/senses';

// An outline is a list of offsets from the eye, in tiles.

/** The edge of what a dog smells: four cones that meet, and that only walls stop. */
export function scentOutline(ground: Ground, { eye, range }: Cone): Point[] {
  const walls = groundForSmell(ground);
  const spread = headingOf('right') / 2;
  return DIRECTIONS.flatMap((way) =>
    coneOutline(walls, { eye, range, spread, heading: headingOf(way) }),
  );
}

/** Where the line from a point within `range` of the eye to one beyond it leaves that range. */
function crossing(inside: Point, outside: Point, range: number): Point {
  const way = between(inside, outside);
  const [a, b, c] = [dot(way, way), dot(inside, way), dot(inside, inside) - range * range];
  const share = (Math.sqrt(Math.max(0, b * b - a * c)) - b) / a;
  return { x: inside.x + share * way.x, y: inside.y + share * way.y };
}

/** The part of an outline that is within a shorter range. */
export function shortened(outline: readonly Point[], range: number): Point[] {
  const points: Point[] = [];
  let last: { point: Point; isInside: boolean } | undefined;
  for (const point of outline) {
    const length = lengthOf(point);
    const isInside = length <= range;
    if (last && last.isInside !== isInside) {
      points.push(
        isInside ? crossing(point, last.point, range) : crossing(last.point, point, range),
      );
    }
    points.push(
      isInside ? point : { x: (point.x * range) / length, y: (point.y * range) / length },
    );
    last = { point, isInside };
  }
  return points;
}

/** An outline as the `points` of a polygon, for tiles of `side` pixels. */
export function pointsOf(outline: readonly Point[], side: number): string {
  const inPixels = (offset: number): number => Math.round(2 * offset * side) / 2;
  let points = '';
  for (const { x, y } of outline) points += ` ${inPixels(x)} ${inPixels(y)}`;
  return points;
}

/** Whether any of a cone, walls aside, may fall in an area. It errs towards yes. */
export function mayShowIn(area: Area, { eye, heading, spread, range }: Cone): boolean {
  // The tips of the two edges, and a point beyond the arc between them, box the cone in.
  const [left, middle, right] = [
    vectorOf(heading - spread),
    vectorOf(heading),
    vectorOf(heading + spread),
  ];
  const bulge = 1 / dot(left, middle);
  const overlaps = (axis: 'x' | 'y', length: number): boolean => {
    const reaches = [0, left[axis], bulge * middle[axis], right[axis]];
    return (
      eye[axis] + range * Math.max(...reaches) > area[axis] &&
      eye[axis] + range * Math.min(...reaches) < area[axis] + length
    );
  };
  return overlaps('x', area.width) && overlaps('y', area.height);
}
