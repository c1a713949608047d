import type { Sheet } from '../../src/art/sheet';
import type { Picture } from './picture';

export const LAYOUTS = {
  '3x4': { columns: 3, rows: 4, characters: 1, standingColumn: 1 },
  '12x8': { columns: 12, rows: 8, characters: 8, standingColumn: 1 },
  '4x4': { columns: 4, rows: 4, characters: 1, standingColumn: 0 },
} as const;

export type LayoutName = keyof typeof LAYOUTS;

export interface CharacterSheet {
  picture: Picture;
  layout: LayoutName;
  /** From 0, along the top row first. */
  character: number;
}

const SMALLEST_CELL = 8;
/** Cuts whose shares of drawn pixels differ by less than this are equally clean. */
const CUT_TOLERANCE = 0.05;

export function cellOf(picture: Picture, layout: LayoutName): { width: number; height: number } {
  const { columns, rows } = LAYOUTS[layout];
  return { width: picture.width / columns, height: picture.height / rows };
}

/** The share of the lines between columns that runs through a figure. */
function cutThrough(picture: Picture, layout: LayoutName): number {
  const { width } = cellOf(picture, layout);
  let drawn = 0;
  for (let x = width; x < picture.width; x += width) {
    for (let y = 0; y < picture.height; y += 1) {
      if (!picture.isClearAt(x - 1, y) && !picture.isClearAt(x, y)) drawn += 1;
    }
  }
  return drawn / (picture.height * (LAYOUTS[layout].columns - 1));
}

/** Cells are mostly square, often tall and seldom wide. */
function oddness(picture: Picture, layout: LayoutName): number {
  const { width, height } = cellOf(picture, layout);
  return height >= width ? height / width - 1 : 4 * (width / height - 1);
}

export function layoutsFitting(picture: Picture): LayoutName[] {
  return (Object.keys(LAYOUTS) as LayoutName[]).filter((layout) =>
    Object.values(cellOf(picture, layout)).every(
      (side) => Number.isInteger(side) && side >= SMALLEST_CELL,
    ),
  );
}

/** Most sizes divide in several ways, so the gaps between the figures decide, then the shape. */
export function guessLayout(picture: Picture): LayoutName | undefined {
  const fitting = layoutsFitting(picture);
  // RPG Maker's own mark for a sheet with one character.
  if (/^!?\$/.test(picture.name) && fitting.includes('3x4')) return '3x4';
  const cuts = fitting.map((layout) => ({ layout, cut: cutThrough(picture, layout) }));
  const cleanest = Math.min(...cuts.map(({ cut }) => cut));
  return cuts
    .filter(({ cut }) => cut <= cleanest + CUT_TOLERANCE)
    .map(({ layout }) => layout)
    .toSorted((a, b) => oddness(picture, a) - oddness(picture, b))[0];
}

/** The frame in which the chosen character stands facing the player. */
export function standingFrame({ picture, layout, character }: CharacterSheet): Sheet<'standing'> {
  const { columns, rows, standingColumn } = LAYOUTS[layout];
  // RPG Maker 2000 and 2003, whose sheets are all this size, face down in the third row.
  const downRow = layout === '12x8' && picture.width === 288 && picture.height === 256 ? 2 : 0;
  const column = 3 * (character % 4) + standingColumn;
  const row = 4 * Math.floor(character / 4) + downRow;
  return { url: picture.url, columns, rows, frames: { standing: [column, row] } };
}
