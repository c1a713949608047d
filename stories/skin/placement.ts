import { LARGEST_SPRITE } from '../../src/hud/rpgMaker/parameters';
import { SPRITE_AT, SPRITE_SIZE, STAGE } from '../../src/hud/view/art';
import type { Point } from '../../src/hud/view/skin';
import { clamp } from '../../src/world/view/camera';

/** Where the sprite's feet stand on the stage, and the side of its square. */
export interface Placement extends Point {
  size: number;
}

export const FIRST_PLACEMENT: Placement = { ...SPRITE_AT, size: SPRITE_SIZE };

export const RANGES: Record<keyof Placement, { min: number; max: number }> = {
  x: { min: 0, max: STAGE.width },
  // Any higher, and none of the sprite would be left on the stage to drag.
  y: { min: 8, max: STAGE.height },
  size: { min: 8, max: LARGEST_SPRITE },
};

/** The nearest placement in whole pixels whose feet are on the stage. */
export function clampToStage(placement: Placement): Placement {
  const clamped = (name: keyof Placement): number =>
    clamp(Math.round(placement[name]), RANGES[name].min, RANGES[name].max);
  return { x: clamped('x'), y: clamped('y'), size: clamped('size') };
}
