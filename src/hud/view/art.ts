// The HUD's shapes and places, as data that SVG and a canvas both draw.
import type { Flash } from '../model/hudMachine';
import { FULL_HP, type Cover } from '../model/readings';
import type { Point } from './skin';

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Shape {
  /** SVG path data, measured from the corner of the drawing's box. */
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
  /** Only a triangle of the HP bar has this. */
  isFilled?: boolean;
}

export interface Drawing {
  box: Box;
  shapes: Shape[];
}

export const STAGE: Box = { x: 0, y: 0, width: 640, height: 480 };
export const HEXAGON: Box = { x: 10, y: 8, width: 64, height: 72 };
export const BAR: Box = { x: 80, y: 20, width: 140, height: 38 };
export const BAR_RADIUS = 10;

/** The sprite stands on the line between the hexagon's halves, in a square of this size. */
export const SPRITE_AT: Point = { x: 42, y: 78 };
export const SPRITE_SIZE = 42;

/** The game's colours, repeated here because other games use the HUD without the palette's file. */
export const PALETTE = { ink: '#14122b', amber: '#ffa552', red: '#e5384f' } as const;

export const FLASH_COLOURS: Record<Flash, string> = { loss: PALETTE.red, gain: '#fff' };
/** The share of the bar's own colours that a flash covers when it starts. */
export const FLASH_STRENGTH = 0.7;

function roundedRectangle({ width, height }: Box, radius: number): string {
  const corner = (x: number, y: number): string =>
    `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${radius} 0H${width - radius}${corner(1, 1)}V${height - radius}${corner(-1, 1)}H${radius}${corner(-1, -1)}V${radius}${corner(1, -1)}z`;
}

function triangle(index: number, isFilled: boolean): Shape {
  const left = 10 + index * 22;
  const path = index % 2 ? `M${left} 8h32l-16 22z` : `M${left} 30h32l-16-22z`;
  return { path, fill: isFilled ? '#fff' : PALETTE.red, isFilled };
}

/** Five triangles on a dark plate: white when filled, red when empty. */
export function barDrawing(hp: number): Drawing {
  const plate = { path: roundedRectangle(BAR, BAR_RADIUS), fill: PALETTE.ink, opacity: 0.9 };
  const triangles = Array.from({ length: FULL_HP }, (_, index) => triangle(index, index < hp));
  return { box: BAR, shapes: [plate, ...triangles] };
}

/** Two halves, which turn black from the left as cover grows. */
export function hexagonDrawing(cover: Cover): Drawing {
  return {
    box: HEXAGON,
    shapes: [
      { path: 'M32 2L2 19v34l30 17z', fill: cover >= 1 ? '#000' : '#fff' },
      { path: 'M32 2l30 17v34L32 70z', fill: cover === 2 ? '#000' : '#fff' },
      { path: 'M32 2v68', stroke: 'gray', strokeWidth: 1 },
      { path: 'M32 2l30 17v34L32 70 2 53V19z', stroke: PALETTE.amber, strokeWidth: 3 },
    ],
  };
}
