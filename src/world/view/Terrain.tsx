import { useReducedMotionConfig } from 'framer-motion';
import { createContext, use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Store } from '../../engine/store';
import { ticksToMs } from '../../engine/ticks';
import { rasterise } from '../../ui/render/canvas';
import { useDraw, writeStyle } from '../../ui/render/live';
import { place, ScaleContext, ViewportContext } from '../../ui/render/Playfield';
import { useGraphicsResets } from '../../ui/render/useGraphicsResets';
import type { Viewport } from '../../ui/render/viewport';
import { units } from '../../ui/units';
import type { Area, Point } from '../model/geometry';
import type { Picture } from '../model/picture';
import { TILE, type TileMap } from '../model/tileMap';
import { holdsAt, momentAt, type Moment } from './animation';
import { isInView } from './camera';
import { showChunk, type Paints } from './paintChunk';
import styles from './Terrain.module.css';

/** Tiles along a chunk's side. */
const CHUNK = 16;
/** The pool is at least this many chunks across and down, which holds a whole district. */
const LEAST_POOL = { x: 4, y: 3 };
/** A chunk is in the pool this many tiles before it comes into view, so that it can wait its turn. */
const LEAD = 2;
/** Bounds the pool's memory on very large screens, where the bitmaps are stretched. */
const MOST_PIXELS_PER_TILE = 72;

/** The pool's chunks along one axis: enough for the view, whatever the map's size. */
function poolLength(least: number, viewLength: number, mapLength: number): number {
  const needed = Math.ceil((viewLength / TILE + 2 * LEAD) / CHUNK) + 1;
  return Math.min(Math.ceil(mapLength / CHUNK), Math.max(least, needed));
}

/** The first tile of the chunk that a slot holds along one axis, in the run around the view. */
function chunkIn(slot: number, slots: number, viewStart: number, mapLength: number): number {
  const lastFirst = Math.ceil(mapLength / CHUNK) - slots;
  const first = Math.max(0, Math.min(lastFirst, Math.floor((viewStart - LEAD) / CHUNK)));
  return CHUNK * (first + ((((slot - first) % slots) + slots) % slots));
}

const isChunkInView = (view: Area, x: number, y: number): boolean =>
  isInView(view, { x: x + CHUNK / 2, y: y + CHUNK / 2 }, CHUNK / 2 + 1);

/** The images of a map that brings its own, in the order of its picture. They replace `tilesUrl`. */
export const MapImagesContext = createContext<Paints['images'] | null>(null);

function usePaints(url: string, { grid, images }: Picture): Paints | undefined {
  const size = Math.min(MOST_PIXELS_PER_TILE, Math.round(TILE * use(ScaleContext).pixels));
  const given = use(MapImagesContext);
  const ready = useMemo(() => given && { images: given, size }, [given, size]);
  const [drawn, setDrawn] = useState<Paints>();
  const columns = (images[0]?.width ?? 0) / grid.width;
  const rows = (images[0]?.height ?? 0) / grid.height;
  useEffect(() => {
    if (given) return undefined;
    let wanted = true;
    void rasterise(url, columns * size, rows * size)
      .then((atlas) => wanted && setDrawn({ images: [atlas], size }))
      // The app has been told of the failure, and reloads or shows a message.
      .catch(() => {});
    return () => {
      wanted = false;
    };
  }, [given, url, columns, rows, size]);
  return ready ?? drawn;
}

/** What a slot's canvas shows. */
interface Painted extends Point {
  map: TileMap;
  paints: Paints;
  resets: number;
  moment: Moment;
}

const painted = new WeakMap<HTMLCanvasElement, Painted>();

export interface TerrainProps<View> {
  map: TileMap;
  tilesUrl: string;
  view: Store<View>;
  cameraIn: (view: View, viewport: Viewport) => Area;
  /** The game's clock, by which tiles are animated. Without it they stand still. */
  tickIn?: (view: View) => number;
  /** Things on the map, placed in stage units from its top left. */
  children: ReactNode;
}

/** A tile map under a camera: one moving element, over a fixed pool of painted chunks. */
export function Terrain<View>(props: TerrainProps<View>): ReactNode {
  const { map, tilesUrl, view, cameraIn, tickIn, children } = props;
  const scale = use(ScaleContext);
  const paints = usePaints(tilesUrl, map.picture);
  const camera = useRef<HTMLDivElement>(null);
  const canvases = useRef<(HTMLCanvasElement | null)[]>([]);
  const resets = useGraphicsResets();
  const isStill = useReducedMotionConfig();
  const viewport = use(ViewportContext);
  const columns = poolLength(LEAST_POOL.x, viewport.width, map.width);
  const rows = poolLength(LEAST_POOL.y, viewport.height, map.height);
  const slots = Array.from({ length: columns * rows }, (_, slot) => slot);

  useDraw(view, (now) => {
    const seen = cameraIn(now, viewport);
    place(camera.current, scale, -seen.x * TILE, -seen.y * TILE);
    if (!paints) return;
    const time = isStill || !tickIn ? 0 : ticksToMs(tickIn(now));
    let mayWait = false;
    for (const slot of slots) {
      const x = chunkIn(slot % columns, columns, seen.x, map.width);
      const y = chunkIn(Math.floor(slot / columns), rows, seen.y, map.height);
      const canvas = canvases.current[slot];
      if (!canvas) continue;
      const last = painted.get(canvas);
      const isCurrent = last?.map === map && last.paints === paints && last.resets === resets;
      const isSame = isCurrent && last.x === x && last.y === y;
      const isSeen = isChunkInView(seen, x, y);
      // Each canvas on show is a layer, which the browser goes over in every frame.
      writeStyle(canvas, 'display', isSeen ? 'block' : 'none');
      if (isSame && holdsAt(last.moment, time)) continue;
      // A chunk out of sight keeps its old animation frames, and moved chunks are repainted one to
      // a tick.
      if (!isSeen && (isSame || (isCurrent && mayWait))) continue;
      mayWait = true;
      const moment = momentAt(time);
      painted.set(canvas, { map, paints, resets, x, y, moment });

      // Chunks overlap by one tile, so that no rounding can open a seam.
      const width = Math.max(0, Math.min(CHUNK + 1, map.width - x));
      const height = Math.max(0, Math.min(CHUNK + 1, map.height - y));
      showChunk(canvas, map, paints, { x, y, width, height }, moment);
      canvas.style.inset = `${units(y * TILE)} auto auto ${units(x * TILE)}`;
      canvas.style.width = units(width * TILE);
      canvas.style.height = units(height * TILE);
    }
  });

  return (
    <div ref={camera} className={styles.camera}>
      <div className={styles.pool} data-painted={paints !== undefined} aria-hidden>
        {slots.map((slot) => (
          <canvas key={slot} ref={(canvas) => void (canvases.current[slot] = canvas)} />
        ))}
      </div>
      {children}
    </div>
  );
}
