import { loadPicture } from './pictures';

/** A canvas to keep a picture in. It lives in main memory, where a graphics reset cannot wipe it. */
export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true });
  return canvas;
}

/** Privacy settings may hand back noise for a canvas's pixels, or nudge a few, which is harmless. */
export function canReadPixels(): boolean {
  const context = blankCanvas(8, 8).getContext('2d');
  if (!context) return false;
  context.fillStyle = '#f00';
  context.fillRect(0, 0, 8, 8);
  const red = [255, 0, 0, 255];
  const { data } = context.getImageData(0, 0, 8, 8);
  return data.every((value, at) => Math.abs(value - (red[at % 4] ?? 0)) < 8);
}

/** Draws a picture once at a size in pixels. Vector art costs too much to draw on every frame. */
export async function rasterise(
  url: string,
  width: number,
  height: number,
): Promise<HTMLCanvasElement> {
  const image = Object.assign(await loadPicture(url), { width, height });
  const canvas = blankCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas;
}
