import { useEffect, useMemo, useState } from 'react';
import type { Sheet } from '../art/sheet';

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Draws a picture once at a size in pixels. Vector art costs too much to draw on every frame. */
export async function rasterise(
  url: string,
  width: number,
  height: number,
): Promise<HTMLCanvasElement> {
  const image = new Image(width, height);
  image.src = url;
  await image.decode();
  const canvas = blankCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** The sheet as a bitmap with cells of this many pixels; the vector source until that is made. */
export function useBitmapSheet<Frame extends string>(
  sheet: Sheet<Frame>,
  cellWidth: number,
  cellHeight = cellWidth,
): Sheet<Frame> {
  const [bitmap, setBitmap] = useState<{ source: string; url: string }>();
  const width = Math.round(cellWidth) * sheet.columns;
  const height = Math.round(cellHeight) * sheet.rows;

  useEffect(() => {
    let wanted = true;
    async function make(): Promise<void> {
      const url = (await rasterise(sheet.url, width, height)).toDataURL();
      // Decoded first, or the sprites would blink as it takes over.
      await Object.assign(new Image(), { src: url }).decode();
      if (wanted) setBitmap({ source: sheet.url, url });
    }
    // If it fails the vector source stays, which looks the same.
    make().catch(() => {});
    return () => {
      wanted = false;
    };
  }, [sheet.url, width, height]);

  return useMemo(
    () => (bitmap?.source === sheet.url ? { ...sheet, url: bitmap.url } : sheet),
    [sheet, bitmap],
  );
}
