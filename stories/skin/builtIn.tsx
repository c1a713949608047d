import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { hudMachine } from '../../src/hud/model/hudMachine';
import { Hud } from '../../src/hud/view/Hud';
import { SETS, SKIN_SIZE } from './kit';
import type { SetName } from './names';
import { createCanvas, loadImage } from './picture';

export interface Png {
  name: string;
  url: string;
}

export type BuiltIn = Record<SetName, Png[]>;

const PARTS = { hp: '[role=meter] > svg', cover: '[role=img] > svg' } as const;
const PAINT = ['fill', 'opacity', 'stroke', 'stroke-width', 'stroke-linejoin', 'stroke-linecap'];

/** One part of the real HUD as an SVG of the whole stage, which needs no style sheet. */
function trace(set: SetName, value: number): string {
  // Outside the body, whose children Storybook hides while a story loads.
  const stage = document.documentElement.appendChild(document.createElement('div'));
  stage.style.cssText = 'position: fixed; top: 0; left: 0; --u: 1px';
  const root = createRoot(stage);
  try {
    const actor = createActor(hudMachine, { input: { hp: value, cover: value, dead: false } });
    flushSync(() => root.render(<Hud actor={actor} portrait={null} />));
    const part = stage.querySelector(PARTS[set]);
    if (!part) throw new Error(`The HUD draws no ${set}`);
    for (const shape of part.querySelectorAll<SVGElement>('*')) {
      const style = getComputedStyle(shape);
      for (const name of PAINT) shape.style.setProperty(name, style.getPropertyValue(name));
    }
    const box = part.getBoundingClientRect();
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      part.setAttribute(side, String(box[side]));
    }
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${SKIN_SIZE.width}" height="${SKIN_SIZE.height}">${part.outerHTML}</svg>`;
  } finally {
    root.unmount();
    stage.remove();
  }
}

function drawSet(set: SetName): Promise<Png[]> {
  return Promise.all(
    SETS[set].values.map(async (_, value) => {
      const image = await loadImage(`data:image/svg+xml,${encodeURIComponent(trace(set, value))}`);
      const context = createCanvas(SKIN_SIZE.width, SKIN_SIZE.height);
      context.drawImage(image, 0, 0);
      return { name: `${set}-${value}.png`, url: context.canvas.toDataURL('image/png') };
    }),
  );
}

/** The built-in HUD as nine transparent PNGs. */
export async function drawBuiltIn(): Promise<BuiltIn> {
  return { hp: await drawSet('hp'), cover: await drawSet('cover') };
}

export function bytesOf({ url }: Png): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
}
