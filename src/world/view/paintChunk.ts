import type { Area } from '../model/geometry';
import type { Light, TileMap } from '../model/tileMap';
import { isInView } from './camera';

function paintLight(context: OffscreenCanvasRenderingContext2D, { x, y, radius }: Light): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, 'rgb(255 165 82 / 0.42)');
  glow.addColorStop(0.45, 'rgb(255 140 82 / 0.16)');
  glow.addColorStop(1, 'rgb(232 113 141 / 0)');
  context.fillStyle = glow;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Paints an area of the map, lamplight included. `atlas` is the tileset at the canvas's scale. */
export function paintChunk(map: TileMap, atlas: HTMLCanvasElement, area: Area): ImageBitmap | null {
  const { columns } = map.tileset;
  const size = atlas.width / columns;
  const canvas = new OffscreenCanvas(area.width * size, area.height * size);
  const context = canvas.getContext('2d');
  if (!context || area.width * area.height === 0) return null;

  context.setTransform(size, 0, 0, size, -area.x * size, -area.y * size);
  context.imageSmoothingEnabled = false;
  for (const layer of map.layers) {
    for (let y = area.y; y < area.y + area.height; y += 1) {
      for (let x = area.x; x < area.x + area.width; x += 1) {
        const tile = layer[y * map.width + x] ?? -1;
        if (tile < 0) continue;
        const [left, top] = [(tile % columns) * size, Math.floor(tile / columns) * size];
        context.drawImage(atlas, left, top, size, size, x, y, 1, 1);
      }
    }
  }

  context.globalCompositeOperation = 'screen';
  for (const light of map.lights) {
    if (isInView(area, light, light.radius)) paintLight(context, light);
  }
  return canvas.transferToImageBitmap();
}

export function showChunk(
  canvas: HTMLCanvasElement,
  map: TileMap,
  atlas: HTMLCanvasElement,
  area: Area,
): void {
  // Not `alpha: false`: an opaque canvas darkens its edge when that falls between two pixels.
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(paintChunk(map, atlas, area));
}
