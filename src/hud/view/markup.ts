// The HUD's roles, names and styles, which the React view and `mountHud` share. The styles are
// inline, so that the HUD needs no style sheet and a page's own rules seldom reach it.
import type { Flash } from '../model/hudMachine';
import { FULL_HP, type Cover } from '../model/readings';
import {
  BAR,
  BAR_RADIUS,
  FLASH_COLOURS,
  FLASH_STRENGTH,
  HEXAGON,
  PALETTE,
  STAGE,
  type Box,
  type Shape,
} from './art';
import type { Point } from './skin';

export type Style = Record<string, string | number | undefined>;
export type Attributes = Record<string, string | number | boolean | undefined>;

const COVER_NAMES = ['none', 'half', 'full'] as const;

export const coverRole = (cover: Cover): Attributes => ({
  role: 'img',
  'aria-label': `Cover: ${COVER_NAMES[cover]}`,
});

export const hpRole = (hp: number): Attributes => ({
  role: 'meter',
  'aria-label': 'HP',
  'aria-valuemin': 0,
  'aria-valuemax': FULL_HP,
  'aria-valuenow': hp,
});

/** A length on the stage, one unit of which is the page's `--u`. */
export const units = (count: number): string => `calc(${count} * var(--u, 1px))`;

/** Lets a CSS variable of the same name replace a palette colour, as high contrast does. */
function themed(colour: string | undefined): string | undefined {
  const name = Object.entries(PALETTE).find(([, value]) => value === colour)?.[0];
  return name ? `var(--${name}, ${colour})` : colour;
}

function placed({ x, y, width, height }: Box): Style {
  const size = { width: units(width), height: units(height) };
  return { position: 'absolute', left: units(x), top: units(y), ...size };
}

export const HUD_STYLE: Style = { position: 'absolute', top: 0, left: 0, pointerEvents: 'none' };
export const HEXAGON_STYLE = placed(HEXAGON);
export const BAR_STYLE = placed(BAR);
export const DRAWING_STYLE: Style = {
  display: 'block',
  width: '100%',
  height: '100%',
  fill: 'none',
  strokeLinejoin: 'round',
};

/** A hollow triangle differs from a filled one by more than its colour. */
const HOLLOW_STYLE: Style = {
  fillOpacity: 'calc(1 - var(--hud-hollow, 0))',
  stroke: themed(PALETTE.red),
  strokeWidth: 'calc(2px * var(--hud-hollow, 0))',
};

export function shapeAttributes({ path, fill, isFilled }: Shape): Attributes {
  return { d: path, fill, 'data-filled': isFilled };
}

export function shapeStyle({ fill, stroke, strokeWidth, opacity, isFilled }: Shape): Style {
  const style = { fill: themed(fill), stroke: themed(stroke), strokeWidth, opacity };
  return isFilled === false ? { ...style, ...HOLLOW_STYLE } : style;
}

/** The sprite's square, which lies inside the hexagon's element. */
export function spriteStyle(feet: Point, size: number): Style {
  const corner = { x: feet.x - size / 2 - HEXAGON.x, y: feet.y - size - HEXAGON.y };
  const standing = { display: 'flex', alignItems: 'flex-end', justifyContent: 'center' };
  return { ...placed({ ...corner, width: size, height: size }), ...standing };
}

/** Many pages give every image a `max-width` and a `display`, which would break a skin. */
export function skinStyle(isShown: boolean): Style {
  return { ...placed(STAGE), maxWidth: 'none', display: isShown ? 'block' : 'none' };
}

const FLASH_VISIBILITY = 'var(--hud-flash, inherit)';

/** The flash covers the dark plate too, so it shows when the triangles are all red or all white. */
export function barFlashStyle(flash: Flash): Style {
  const colour = themed(FLASH_COLOURS[flash]);
  return {
    position: 'absolute',
    inset: 0,
    visibility: FLASH_VISIBILITY,
    borderRadius: units(BAR_RADIUS),
    background: `color-mix(in srgb, ${colour} ${100 * FLASH_STRENGTH}%, transparent)`,
    boxShadow: `0 0 ${units(10)} ${units(4)} ${colour}`,
  };
}

/** A skin may draw its bar anywhere, so its flash is a glow around whatever it draws. */
export function skinFlashStyle(flash: Flash): Style {
  const glow = `drop-shadow(0 0 ${units(4)} ${themed(FLASH_COLOURS[flash])})`;
  return { ...skinStyle(true), visibility: FLASH_VISIBILITY, filter: `${glow} ${glow} ${glow}` };
}
