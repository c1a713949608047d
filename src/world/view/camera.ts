import { STAGE_VIEWPORT } from '../../ui/render/viewport';
import type { Area, Point } from '../model/geometry';
import { TILE, type TileMap } from '../model/tileMap';

/** How far a walker's sprite reaches from the middle of its tile, in tiles. */
const SPRITE = { side: 0.75, above: 1.1, below: 0.5 };

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function follow(focus: number, span: number, length: number): number {
  return length <= span ? (length - span) / 2 : clamp(focus - span / 2, 0, length - span);
}

/**
 * The tiles in view when the camera follows `focus`. It stops at the map's edges, and goes past
 * them only as far as keeps a walker at `focus` in the viewport's safe area.
 */
export function viewOf(map: TileMap, focus: Point, viewport = STAGE_VIEWPORT): Area {
  const { safe } = viewport;
  const [width, height] = [viewport.width / TILE, viewport.height / TILE];
  const [left, right] = [safe.x / TILE + SPRITE.side, (safe.x + safe.width) / TILE - SPRITE.side];
  const [top, bottom] = [
    safe.y / TILE + SPRITE.above,
    (safe.y + safe.height) / TILE - SPRITE.below,
  ];
  return {
    x: clamp(follow(focus.x, width, map.width), focus.x - right, focus.x - left),
    y: clamp(follow(focus.y, height, map.height), focus.y - bottom, focus.y - top),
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
