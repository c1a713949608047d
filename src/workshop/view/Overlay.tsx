import { use, useRef, type ReactNode } from 'react';
import type { Store } from '../../engine/store';
import type { ErrandView, SeenRun } from '../../modes/sneak';
import { cameraIn } from '../../modes/sneak/view/selectors';
import { useDraw, writeAttribute, writeText } from '../../ui/render/live';
import { place, Playfield, ScaleContext, ViewportContext } from '../../ui/render/Playfield';
import { units } from '../../ui/units';
import { contains, type Point } from '../../world/model/geometry';
import { TILE } from '../../world/model/tileMap';
import { litTiles, tilesIn, watchedTiles, type OverlayName } from '../model/inspection';
import styles from './Overlay.module.css';

export interface OverlayProps {
  view: Store<ErrandView>;
  shown: readonly OverlayName[];
}

/** Each mark starts at a tile's top left. Their shapes differ, so that colour is not needed. */
const SHAPES = {
  half: 'm2 16h28v14h-28z',
  full: 'm2 2h28v28h-28z',
  solid: 'm1 1h30v30h-30z',
  opaque: 'm1 1l30 30m0-30l-30 30',
  watched: 'm16 8l8 8l-8 8l-8-8z',
  lit: 'm12 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  hinted: 'm3 11v-8h8m18 18v8h-8',
  hung: 'm3 5h26v22l-13-7l-13 7z',
} as const;

function routesOf({ district }: SeenRun): string {
  const corner = ({ x, y }: Point): string => `${(x + 0.5) * TILE} ${(y + 0.5) * TILE}`;
  return district.posts
    .map(({ stops }) => `M${stops.map(({ tile }) => corner(tile)).join('L')}z`)
    .join('');
}

/** Writes a digit in each tile. */
function writeDigits(text: SVGElement | null, digits: readonly [Point, number][]): void {
  writeAttribute(text, 'x', digits.map(([{ x }]) => x * TILE + 16).join(' ') || '0');
  writeAttribute(text, 'y', digits.map(([{ y }]) => y * TILE + 25).join(' ') || '0');
  writeText(text, digits.map(([, digit]) => digit).join(''));
}

function Marks({ view, shown }: OverlayProps): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const size = { width: viewport.width + TILE, height: viewport.height + TILE };
  const sheet = useRef<HTMLDivElement>(null);
  const drawnAt = useRef('');
  const drawnGround = useRef<SeenRun['ground']>(null);

  useDraw(view, (now) => {
    const { run } = now;
    const { ground, district } = run;
    const camera = cameraIn(now, viewport);
    const [left, top] = [Math.floor(camera.x) * TILE, Math.floor(camera.y) * TILE];
    place(sheet.current, scale, left - camera.x * TILE, top - camera.y * TILE);
    const tiles = tilesIn(run, camera);
    const part = (name: string): SVGElement | null =>
      sheet.current?.querySelector(`[data-mark=${name}]`) ?? null;
    function mark(name: keyof typeof SHAPES, some: readonly Point[]): void {
      const path = some.map(({ x, y }) => `M${x * TILE} ${y * TILE}${SHAPES[name]}`);
      writeAttribute(part(name), 'd', path.join(''));
    }
    const where = (test: (x: number, y: number) => boolean): Point[] =>
      tiles.filter(({ x, y }) => test(x, y));

    if (shown.includes('sight')) mark('watched', watchedTiles(run, tiles));
    const state = [left, top, size.width, size.height, ...shown].join();
    // Each trick that changes the street makes a new ground.
    if (drawnAt.current === state && drawnGround.current === ground) return;
    drawnAt.current = state;
    drawnGround.current = ground;
    writeAttribute(part('sheet'), 'viewBox', `${left} ${top} ${size.width} ${size.height}`);
    writeAttribute(part('routes'), 'd', routesOf(run));
    mark(
      'half',
      where((x, y) => ground.tagAt(x, y) === 1),
    );
    mark(
      'full',
      where((x, y) => ground.tagAt(x, y) === 2),
    );
    mark('solid', where(ground.isSolid));
    mark('opaque', where(ground.isOpaque));
    const tagged = where((x, y) => district.ground.tagAt(x, y) !== 0);
    writeDigits(
      part('tags'),
      tagged.map((tile) => [tile, district.ground.tagAt(tile.x, tile.y)]),
    );
    if (!shown.includes('reach')) return;
    mark('lit', litTiles(run, tiles));
    mark(
      'hinted',
      tiles.filter((tile) => district.hints.some(({ area }) => contains(area, tile))),
    );
    mark(
      'hung',
      district.banners.flatMap((banner) => banner.tiles),
    );
    writeDigits(
      part('wakes'),
      district.posts.flatMap(({ start, wakes }) => (wakes ? [[start, wakes]] : [])),
    );
  });

  const group = (name: OverlayName, ...marks: string[]): ReactNode =>
    shown.includes(name) && marks.map((one) => <path key={one} data-mark={one} />);
  return (
    <div ref={sheet} className={styles.sheet} style={{ width: units(size.width) }}>
      <svg data-mark="sheet" role="img" aria-label={`Overlay: ${shown.join(', ')}`}>
        {group('cover', 'half', 'full')}
        {group('collision', 'solid', 'opaque')}
        {group('sight', 'routes', 'watched')}
        {group('reach', 'lit', 'hinted', 'hung')}
        {shown.includes('reach') && <text data-mark="wakes" />}
        {shown.includes('tags') && <text data-mark="tags" />}
      </svg>
    </div>
  );
}

/** Shows what the rules see in each tile. Only tiles in view are drawn, whatever the map's size. */
export function Overlay(props: OverlayProps): ReactNode {
  if (props.shown.length === 0) return null;
  return (
    <Playfield snapTo={TILE}>
      <Marks {...props} />
    </Playfield>
  );
}
