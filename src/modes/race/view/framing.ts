import { STAGE } from '../../../ui/units';
import { middleOf, type Area, type Point } from '../../../world/model/geometry';

/** The side of a block in stage units, with the camera at its closest. */
export const BLOCK = 40;

/** Where racers may be on the stage: clear of the scores, the chat and their own names. */
export const FRAME: Area = { x: 80, y: 130, width: STAGE.width - 160, height: 220 };

export interface Framing {
  /** The place in the meadow that is shown at the middle of the frame. */
  centre: Point;
  /** At most 1. */
  zoom: number;
}

export function boundsOf(points: readonly Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function frame(positions: readonly Point[]): Framing {
  const bounds = boundsOf(positions);
  const fits = Math.min(FRAME.width / bounds.width, FRAME.height / bounds.height) / BLOCK;
  return { centre: middleOf(bounds), zoom: Math.min(1, fits) };
}

/** Where a place in the meadow is on the stage. */
export function onStage({ centre, zoom }: Framing, { x, y }: Point): Point {
  const middle = middleOf(FRAME);
  return {
    x: middle.x + (x - centre.x) * BLOCK * zoom,
    y: middle.y + (y - centre.y) * BLOCK * zoom,
  };
}
