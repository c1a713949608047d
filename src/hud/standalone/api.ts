import type { HudSkin, Point } from '../view/skin';

/** One frame of a sprite sheet, in the sheet's own pixels. */
export interface SpriteFrame {
  url: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All that the HUD shows. */
export interface HudValues {
  /** From 0 to 5. Any other number is rounded and clamped to that range. */
  hp: number;
  /** 1 is half cover and 2 is full cover. Any other number is none. */
  cover: number;
  /** The player is alive at 0 HP, so set this to flash for the fatal hit. A gain in HP clears it. */
  dead: boolean;
  /** A change fades the HUD in or out, in 20 ticks. */
  visible: boolean;
  /** Nine pictures that replace the drawn art. */
  skin: HudSkin | null;
  /** The address of the player's picture, or a frame of a sheet. */
  sprite: string | SpriteFrame | null;
  /** Where the sprite's feet stand. The default is `{ x: 42, y: 78 }`. */
  spriteAt: Point;
  /** The side of the square that the sprite is fitted into. The default is 42. */
  spriteSize: number;
}

export interface HudOptions extends Partial<HudValues> {
  /** The HUD asks for no display frames, and moves only when `tick` is called. */
  manual?: boolean;
}

export interface MountedHud {
  /** Changes any of the values. A bad one throws a TypeError that names it, and nothing changes. */
  set: (changes: Partial<HudValues>) => void;
  /** Fades in, in 20 ticks. */
  show: () => void;
  /** Fades out, in 20 ticks. */
  hide: () => void;
  /** Moves fades and flashes on by one tick. It needs `manual: true`. */
  tick: () => void;
  /** Removes the HUD from the page. Later calls do nothing. */
  destroy: () => void;
}
