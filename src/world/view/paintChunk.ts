import { canReadPixels } from '../../ui/render/canvas';
import type { Area } from '../model/geometry';
import type { PictureLayer } from '../model/picture';
import type { Light, TileMap } from '../model/tileMap';
import { momentAt, type Moment } from './animation';
import { isInView } from './camera';
import { paintLayer, type Easel } from './paintLayer';

export interface Paints {
  /** One for each image of the map's picture, at any scale. */
  images: readonly (HTMLCanvasElement | ImageBitmap)[];
  /** The side of a tile on the canvas, in pixels. */
  size: number;
}

function paintLight(context: OffscreenCanvasRenderingContext2D, { x, y, radius }: Light): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, 'rgb(255 165 82 / 0.42)');
  glow.addColorStop(0.45, 'rgb(255 140 82 / 0.16)');
  glow.addColorStop(1, 'rgb(232 113 141 / 0)');
  context.fillStyle = glow;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * A canvas cannot multiply colours and leave alpha alone, so the layer is tinted apart. Where the
 * browser will not give pixels back, it goes untinted.
 */
function paintTinted(easel: Easel, layer: PictureLayer): void {
  const { width, height } = easel.context.canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return;
  paintLayer({ ...easel, context }, layer);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  layer.tint.forEach((share, channel) => {
    for (let at = channel; at < data.length; at += 4) data[at] = (data[at] ?? 0) * share;
  });
  context.putImageData(pixels, 0, 0);
  easel.context.drawImage(context.canvas, 0, 0);
}

/** Paints an area of the map, lamplight included. */
export function paintChunk(
  map: TileMap,
  { images, size }: Paints,
  area: Area,
  moment = momentAt(0),
): ImageBitmap | null {
  const canvas = new OffscreenCanvas(area.width * size, area.height * size);
  const context = canvas.getContext('2d');
  if (!context || area.width * area.height === 0) return null;

  const { background, layers } = map.picture;
  if (background) {
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  const easel = { context, map, images, size, area, moment };
  for (const layer of layers) {
    if (layer.tint.some((share) => share < 1) && canReadPixels()) paintTinted(easel, layer);
    else paintLayer(easel, layer);
  }

  context.setTransform(size, 0, 0, size, -area.x * size, -area.y * size);
  context.globalCompositeOperation = 'screen';
  for (const light of map.lights) {
    if (isInView(area, light, light.radius)) paintLight(context, light);
  }
  return canvas.transferToImageBitmap();
}

export function showChunk(
  canvas: HTMLCanvasElement,
  map: TileMap,
  paints: Paints,
  area: Area,
  moment: Moment,
): void {
  // Not `alpha: false`: an opaque canvas darkens its edge when that falls between two pixels.
  canvas
    .getContext('bitmaprenderer')
    ?.transferFromImageBitmap(paintChunk(map, paints, area, moment));
}
