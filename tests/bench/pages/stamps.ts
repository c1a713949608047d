// Bitmaps for the peers, made once so that a frame costs them only `drawImage`.
import { blankCanvas, rasterise } from '../../../src/ui/render/canvas';
import { size as canvasSize } from './drive';

/** Canvas pixels in a stage unit. Sizes in this file are in stage units. */
export const ZOOM = canvasSize === 'equal' ? innerHeight / 480 : 1;

export const [INK, DUSK, GOLD, PAPER] = ['#14122b', '#3d3480', '#ffd98a', '#fff6e5'];

export function stamp(width, height, draw) {
  const canvas = blankCanvas(width * ZOOM, height * ZOOM);
  const context = canvas.getContext('2d');
  context.scale(ZOOM, ZOOM);
  draw(context);
  return { canvas, left: 0, top: 0, width: canvas.width, height: canvas.height };
}

/** A sheet's frames, by name. */
export async function cut({ url, columns, rows, frames }, across, down = across) {
  const [width, height] = [across * ZOOM, down * ZOOM];
  const canvas = await rasterise(url, columns * width, rows * height);
  return Object.fromEntries(
    Object.entries(frames).map(([name, [column, row]]) => [
      name,
      { canvas, left: column * width, top: row * height, width, height },
    ]),
  );
}

export function fill(context, colour, path) {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

export function write(context, text, { x, y, size, colour }) {
  Object.assign(context, {
    font: `600 ${size}px Fredoka`,
    fillStyle: colour,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(text, x, y);
}
