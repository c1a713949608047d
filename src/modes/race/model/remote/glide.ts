import { FRAME_TICKS } from '../../../../launcher/roomScreen';
import { between, distance, type Point } from '../../../../world/model/geometry';
import { positionOf } from '../../../../world/model/walker';
import type { RacerView } from '../meadowView';

/** A racer as one frame had it. */
export interface RacerFrame {
  tick: number;
  racer: RacerView;
}

/**
 * The speed of a correction, in steps. A small one is slower than walking, so a racer never slides
 * back.
 */
const EASING = { least: 0.4, most: 3 };
/** The share of a large error that goes in a tick. */
const ERROR_SHARE = 0.08;

function along(from: Point, to: Point, share: number): Point {
  const way = between(from, to);
  return { x: from.x + way.x * share, y: from.y + way.y * share };
}

/** The racer of the last frame by `tick`, and its place between that frame and the next. */
export function sample(
  history: readonly [RacerFrame, ...RacerFrame[]],
  tick: number,
  stepTicks: number,
): { racer: RacerView; place: Point } {
  const before = history.findLast((one) => one.tick <= tick) ?? history[0];
  const after = history.find((one) => one.tick > tick) ?? before;
  const [from, to] = [positionOf(before.racer.walker), positionOf(after.racer.walker)];
  // No frame comes while nothing moves, so the walk lies at the end of a long gap.
  const walkTicks = Math.max(FRAME_TICKS, distance(from, to) * stepTicks);
  const span = Math.max(1, Math.min(after.tick - before.tick, walkTicks));
  const share = Math.max(0, Math.min(1, 1 - (after.tick - tick) / span));
  return { racer: before.racer, place: along(from, to, share) };
}

/**
 * Moves a figure for one tick, from where it was `drawn`, as its racer goes from `before` to `now`.
 * It takes the same step, and corrects a little of any error.
 */
export function ease(drawn: Point, before: Point, now: Point, stepTicks: number): Point {
  const step = between(before, now);
  const carried = { x: drawn.x + step.x, y: drawn.y + step.y };
  const error = distance(carried, now);
  const mended = Math.min(
    Math.max(EASING.least / stepTicks, error * ERROR_SHARE),
    EASING.most / stepTicks,
  );
  return error <= mended ? now : along(carried, now, mended / error);
}
