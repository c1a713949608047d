import type { Sheet } from '../../art/sheet';
import type { Stride, WalkerFrame } from '../../art/walker';
import type { Direction } from '../../engine/directions';
import { writeStyle } from '../../ui/render/live';
import { framePosition } from '../../ui/render/Sprite';
import { isMidStep, type Walker } from '../model/walker';

/** A foot goes forward in the first half of each step, left and right by turns. */
export function strideOf(walker: Walker): Stride {
  if (!isMidStep(walker) || walker.elapsed / walker.stepTicks > 0.6) return 'still';
  return (walker.to.x + walker.to.y) % 2 === 0 ? 'left' : 'right';
}

export function drawStride(
  sprite: HTMLElement | null,
  sheet: Sheet<WalkerFrame>,
  walker: Walker,
  facing: Direction = walker.facing,
): void {
  writeStyle(sprite, 'background-position', framePosition(sheet, `${facing}-${strideOf(walker)}`));
}
