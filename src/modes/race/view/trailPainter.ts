import { MEADOW_TILES } from '../../../art/tiles/meadow';
import { blankCanvas, rasterise } from '../../../ui/bitmaps';
import { units } from '../../../ui/units';
import { between, unit, type Point } from '../../../world/model/geometry';
import { litFrom, type Meadow } from '../model/meadow';
import { frameOf } from './blockFrames';
import { BLOCK } from './framing';
import { lookOf } from './looks';
import { createTracker, type Pace } from './tracker';

/** Blocks along a canvas. */
const PATCH = 8;
/** An endless walk forgets the patch that it left longest ago. */
const MOST_PATCHES = 48;
const MOONLIGHT = '#5490dc';

interface Patch {
  pen: CanvasRenderingContext2D;
  painted: Set<number>;
}

/** The meadow's blocks as they look once the lantern has passed, in cells of this many pixels. */
export async function moonlitTiles(cell: number): Promise<HTMLCanvasElement> {
  const { url, columns, rows } = MEADOW_TILES;
  const tiles = await rasterise(url, columns * cell, rows * cell);
  const pen = tiles.getContext('2d');
  if (!pen) return tiles;
  pen.globalCompositeOperation = 'multiply';
  pen.fillStyle = MOONLIGHT;
  pen.fillRect(0, 0, tiles.width, tiles.height);
  pen.globalCompositeOperation = 'destination-in';
  for (const [column, row] of Object.values(MEADOW_TILES.frames)) {
    const [gap, side] = [cell / 32, cell - cell / 16];
    pen.roundRect(column * cell + gap, row * cell + gap, side, side, cell / 5);
  }
  pen.fill();
  return tiles;
}

/** Returns a function that paints, into `parent`, each block that has been lit and each step. */
export function createTrailPainter(
  parent: HTMLElement,
  tiles: HTMLCanvasElement,
): (meadow: Meadow) => void {
  const cell = tiles.width / MEADOW_TILES.columns;
  const track = createTracker();
  const patches = new Map<string, Patch>();
  const colours = new Map<number, string>();

  function addPatch(column: number, row: number): Patch | undefined {
    const canvas = blankCanvas(PATCH * cell, PATCH * cell);
    const [left, top, width] = [column, row, 1].map((count) => units(count * PATCH * BLOCK));
    Object.assign(canvas.style, { left, top, width });
    const pen = canvas.getContext('2d');
    if (!pen) return undefined;
    parent.append(canvas);
    // From here on it is drawn on in blocks, at their places in the meadow.
    pen.setTransform(cell, 0, 0, cell, -column * PATCH * cell, -row * PATCH * cell);
    return { pen, painted: new Set() };
  }

  function patchAt({ x, y }: Point): Patch | undefined {
    const [column, row] = [Math.floor(x / PATCH), Math.floor(y / PATCH)];
    const key = `${column} ${row}`;
    const patch = patches.get(key) ?? addPatch(column, row);
    patches.delete(key);
    if (patch) patches.set(key, patch);
    const [oldest] = patches;
    if (oldest && patches.size > MOST_PATCHES) {
      oldest[1].pen.canvas.remove();
      patches.delete(oldest[0]);
    }
    return patch;
  }

  function paintLight(meadow: Meadow, here: Point): void {
    for (const sighting of litFrom(meadow, here)) {
      const { x, y } = sighting.tile;
      const [patch, place] = [patchAt(sighting.tile), x * PATCH + y];
      if (!patch || patch.painted.has(place)) continue;
      patch.painted.add(place);
      const [column, row] = MEADOW_TILES.frames[frameOf(meadow.world, sighting)];
      patch.pen.drawImage(tiles, column * cell, row * cell, cell, cell, x, y, 1, 1);
    }
  }

  /** A canvas cannot read `var()`. */
  function colourOf(seat: number): string {
    const name = lookOf(seat).colour.slice('var('.length, -1);
    const colour = colours.get(seat) ?? getComputedStyle(parent).getPropertyValue(name);
    colours.set(seat, colour);
    return colour;
  }

  function paintFeet({ seat, from, to }: Pace): void {
    const pen = from && patchAt(from)?.pen;
    if (!from || !pen) return;
    const [way, { nudge }] = [unit(between(from, to)), lookOf(seat)];
    pen.fillStyle = colourOf(seat);
    for (const foot of [-1, 1]) {
      const x = from.x + 0.5 + nudge.x * 0.4 + foot * (way.x * 0.22 - way.y * 0.07);
      const y = from.y + 0.5 + nudge.y * 0.4 + foot * (way.y * 0.22 + way.x * 0.07);
      pen.beginPath();
      pen.ellipse(x, y, 0.1, 0.055, Math.atan2(way.y, way.x), 0, 2 * Math.PI);
      pen.fill();
    }
  }

  return (meadow) => {
    const { isAfresh, paces } = track(meadow);
    if (isAfresh) {
      patches.clear();
      parent.replaceChildren();
    }
    for (const pace of paces) {
      paintLight(meadow, pace.to);
      paintFeet(pace);
    }
  };
}
