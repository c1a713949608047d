import { MOONLIT_TILES } from '../../../../art/tiles/meadow';
import { framePosition } from '../../../../ui/render/Sprite';
import { units } from '../../../../ui/units';
import type { Point } from '../../../../world/model/geometry';
import { blocksIn } from '../../model/lantern';
import type { MeadowView } from '../../model/meadowView';
import { frameOf } from './blockFrames';
import { BLOCK } from './framing';
import { lookOf } from '../looks';
import { createTracker, type Pace } from './tracker';

/** Blocks along a patch. A step repaints only the patches that it touches. */
const PATCH = 5;
/** An endless walk forgets the patch that it left longest ago. */
export const MOST_PATCHES = 80;

interface Patch {
  element: HTMLElement;
  corner: Point;
  painted: Set<string>;
}

/** Returns a function that adds, to `parent`, each block that has been lit and each footprint. */
export function createTrailPainter(parent: HTMLElement): (view: MeadowView) => void {
  const track = createTracker();
  const patches = new Map<string, Patch>();

  function addPatch(corner: Point): Patch {
    const element = parent.appendChild(document.createElement('div'));
    const [left, top, side] = [corner.x, corner.y, PATCH].map((blocks) => units(blocks * BLOCK));
    Object.assign(element.style, { left, top, width: side, height: side });
    return { element, corner, painted: new Set() };
  }

  function patchAt({ x, y }: Point): Patch {
    const corner = { x: Math.floor(x / PATCH) * PATCH, y: Math.floor(y / PATCH) * PATCH };
    const key = `${corner.x} ${corner.y}`;
    const patch = patches.get(key) ?? addPatch(corner);
    patches.delete(key);
    patches.set(key, patch);
    const [oldest] = patches;
    if (oldest && patches.size > MOST_PATCHES) {
      oldest[1].element.remove();
      patches.delete(oldest[0]);
    }
    return patch;
  }

  /** A new element on a tile, unless the tile has one of this kind. */
  function addOnce(kind: string, tile: Point, shift: Point = { x: 0, y: 0 }): HTMLElement | null {
    const { element, corner, painted } = patchAt(tile);
    const key = `${kind} ${tile.x} ${tile.y}`;
    if (painted.has(key)) return null;
    painted.add(key);
    const added = element.appendChild(document.createElement('div'));
    added.style.left = `${((tile.x + shift.x - corner.x) * 100) / PATCH}%`;
    added.style.top = `${((tile.y + shift.y - corner.y) * 100) / PATCH}%`;
    return added;
  }

  function paint({ seat, from, to, light }: Pace): void {
    for (const lit of light ? blocksIn(light, to) : []) {
      const block = addOnce('block', lit.tile);
      if (block) block.style.backgroundPosition = framePosition(MOONLIT_TILES, frameOf(lit));
    }
    if (!from) return;
    const { colour, nudge } = lookOf(seat);
    const feet = addOnce(`feet-${seat}`, from, { x: nudge.x / 2, y: nudge.y / 2 });
    if (!feet) return;
    feet.dataset.feet = from.y === to.y ? 'across' : 'along';
    feet.style.color = colour;
  }

  return (view) => {
    const { isAfresh, paces } = track(view);
    if (isAfresh) {
      patches.clear();
      parent.replaceChildren();
    }
    for (const pace of paces) paint(pace);
  };
}
