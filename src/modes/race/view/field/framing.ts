import type { Viewport } from '../../../../ui/render/viewport';
import { middleOf, type Area, type Point } from '../../../../world/model/geometry';

/** The side of a block in stage units, with the camera at its closest. */
export const BLOCK = 48;

/** How far inside the safe area people's feet are kept, which leaves room for them, their names and a hint. */
const FRAME_MARGINS = { side: 72, top: 110, bottom: 28 };
/** The same for those whom the camera has left behind. */
const EDGE_MARGINS = { side: 44, top: 62, bottom: 16 };
/** The camera pulls back this far for bots, and no further. It shows a platform whole. */
export const WIDE_ZOOM = 0.8;
/** How much of the frame's spare room the camera gives up to lean towards bots. */
const LEAN = 0.6;

export interface Framing {
  /** The place in the meadow that is shown at the middle of the frame. */
  centre: Point;
  /** At most 1. */
  zoom: number;
  /** Where people may be on the screen, in stage units. */
  frame: Area;
  /** Whoever the camera has left behind is shown on the edge of this. */
  edge: Area;
}

/** The open chat may leave a phone on its side less room than the margins take. */
function inset(area: Area, { side, top, bottom }: typeof FRAME_MARGINS): Area {
  const height = Math.max(BLOCK, area.height - top - bottom);
  const y = area.y + area.height - bottom - height;
  return { x: area.x + side, y, width: area.width - 2 * side, height };
}

export function framesIn({ safe }: Viewport): Pick<Framing, 'frame' | 'edge'> {
  return { frame: inset(safe, FRAME_MARGINS), edge: inset(safe, EDGE_MARGINS) };
}

export function boundsOf(points: readonly Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

function zoomToFit(frame: Area, { width, height }: Area): number {
  return Math.min(1, frame.width / width / BLOCK, frame.height / height / BLOCK);
}

export function nearestIn({ x, y, width, height }: Area, point: Point): Point {
  return {
    x: Math.max(x, Math.min(x + width, point.x)),
    y: Math.max(y, Math.min(y + height, point.y)),
  };
}

/** Keeps every person in the frame, and bots too while that costs little. */
export function framingFor(
  viewport: Viewport,
  people: readonly Point[],
  bots: readonly Point[] = [],
): Framing {
  const { frame, edge } = framesIn(viewport);
  const [needed, wanted] = [boundsOf(people), boundsOf([...people, ...bots])];
  const zoom = Math.min(zoomToFit(frame, needed), Math.max(WIDE_ZOOM, zoomToFit(frame, wanted)));
  const width = LEAN * (frame.width / BLOCK / zoom - needed.width);
  const height = LEAN * (frame.height / BLOCK / zoom - needed.height);
  const { x, y } = middleOf(needed);
  const leeway = { x: x - width / 2, y: y - height / 2, width, height };
  return { centre: nearestIn(leeway, middleOf(wanted)), zoom, frame, edge };
}

/** Where a place in the meadow is on the stage. */
export function onStage({ centre, zoom, frame }: Framing, { x, y }: Point): Point {
  const middle = middleOf(frame);
  return {
    x: middle.x + (x - centre.x) * BLOCK * zoom,
    y: middle.y + (y - centre.y) * BLOCK * zoom,
  };
}
