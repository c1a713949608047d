import { STAGE } from '../../ui/units';
import type { Area, Point } from '../model/geometry';
import { TILE, type TileMap } from '../model/tileMap';

function start(centre: number, span: number, length: number): number {
  if (length <= span) return (length - span) / 2;
  return Math.max(0, Math.min(length - span, centre - span / 2));
}

/** The tiles in view when the camera follows `focus` and stops at the map's edges. */
export function viewOf(map: TileMap, focus: Point): Area {
  const [width, height] = [STAGE.width / TILE, STAGE.height / TILE];
  return {
    x: start(focus.x, width, map.width),
    y: start(focus.y, height, map.height),
    width,
    height,
  };
}

export function isInView(view: Area, { x, y }: Point, margin: number): boolean {
  return (
    x > view.x - margin &&
    x < view.x + view.width + margin &&
    y > view.y - margin &&
    y < view.y + view.height + margin
  );
}
