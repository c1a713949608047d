import { useLayoutEffect, useMemo, useState } from 'react';
import type { Sheet } from '../../art/sheet';
import { canReadPixels, rasterise } from './canvas';

/** Bitmaps that nothing shows are kept for the next round or scene, up to this many. */
export const MOST_SPARE_BITMAPS = 12;

interface Bitmap {
  source: string;
  width: number;
  made: Promise<string>;
  /** Set once the bitmap is made. */
  url?: string;
  users: number;
}

/** By source and size, with the longest unused first. */
const bitmaps = new Map<string, Bitmap>();

/** A blob's address is short. Every style that names a data URL has all of it to parse. */
async function makeBitmap(source: string, width: number, height: number): Promise<string> {
  const canvas = await rasterise(source, width, height);
  if (!canReadPixels()) return source;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(`${source} could not be drawn at ${width}x${height}`);
  const url = URL.createObjectURL(blob);
  // The bitmap is decoded first, or the sprites would blink as it takes over.
  await Object.assign(new Image(), { src: url }).decode();
  return url;
}

function discard({ made }: Bitmap): void {
  made.then((url) => URL.revokeObjectURL(url)).catch(() => {});
}

function release(key: string, bitmap: Bitmap): void {
  bitmap.users -= 1;
  bitmaps.delete(key);
  // One that is unfinished or failed is dropped, so that its next user tries again.
  if (bitmap.url || bitmap.users > 0) bitmaps.set(key, bitmap);
  else discard(bitmap);
  // The trim waits, because the same commit may be about to show a spare bitmap.
  queueMicrotask(trimSpares);
}

function trimSpares(): void {
  const spare = [...bitmaps].filter(([, { users }]) => users === 0);
  for (const [oldKey, old] of spare.slice(0, -MOST_SPARE_BITMAPS)) {
    bitmaps.delete(oldKey);
    discard(old);
  }
}

/** The size of a cell in a sheet's latest bitmap, if it has one. */
export function latestCellSizeOf({ url, columns }: Sheet<string>): number | undefined {
  const latest = [...bitmaps.values()].findLast(({ source }) => source === url);
  return latest && latest.width / columns;
}

/** The sheet as a bitmap with cells of this many pixels; the vector source until that is made. */
export function useBitmapSheet<Frame extends string>(
  sheet: Sheet<Frame>,
  cellWidth: number,
  cellHeight = cellWidth,
): Sheet<Frame> {
  const width = Math.round(cellWidth) * sheet.columns;
  const height = Math.round(cellHeight) * sheet.rows;
  const key = `${width}x${height} ${sheet.url}`;
  const [, showMade] = useState<string>();

  useLayoutEffect(() => {
    const bitmap = bitmaps.get(key) ?? {
      source: sheet.url,
      width,
      made: makeBitmap(sheet.url, width, height),
      users: 0,
    };
    bitmaps.set(key, bitmap);
    bitmap.users += 1;
    bitmap.made.then(
      (url) => {
        bitmap.url = url;
        showMade(url);
      },
      // If it fails the vector source stays, which looks the same.
      () => {},
    );
    return () => release(key, bitmap);
  }, [key, sheet.url, width, height]);

  const url = bitmaps.get(key)?.url;
  return useMemo(() => (url ? { ...sheet, url } : sheet), [sheet, url]);
}
