import { base64ToUint8Array } from 'uint8array-extras';
import { COSTUME_SHEETS } from '../../src/art/heroine/costumes';
import { paint } from '../../src/hud/standalone/paint';
import { barDrawing, hexagonDrawing, STAGE, type Drawing } from '../../src/hud/view/art';
import { builtInName, SETS } from './kit';
import type { SetName } from './names';
import { createCanvas, cutFrame, loadImage } from './picture';

export interface Png {
  name: string;
  url: string;
}

export interface BuiltIn extends Record<SetName, Png[]> {
  /** The address of Rin's standing frame. */
  sprite: string;
}

/** Rin's sheet is an SVG, so it can be drawn large enough for a sharp screen. */
const SPRITE_SCALE = 4;

function pngOf(name: string, drawing: Drawing): Png {
  const context = createCanvas(STAGE.width, STAGE.height);
  paint(context, drawing);
  return { name, url: context.canvas.toDataURL() };
}

/** The built-in HUD as nine transparent PNGs, and its sprite. */
export async function drawBuiltIn(): Promise<BuiltIn> {
  const sheet = COSTUME_SHEETS.courier;
  const frame = cutFrame(await loadImage(sheet.url), sheet, 'down-still', SPRITE_SCALE);
  return {
    hp: SETS.hp.values.map((_, hp) => pngOf(builtInName('hp', hp), barDrawing(hp))),
    cover: ([0, 1, 2] as const).map((cover) =>
      pngOf(builtInName('cover', cover), hexagonDrawing(cover)),
    ),
    sprite: frame.canvas.toDataURL(),
  };
}

export function bytesOf({ url }: Pick<Png, 'url'>): Uint8Array<ArrayBuffer> {
  return base64ToUint8Array(url.slice(url.indexOf(',') + 1));
}
