import { shallowEqual } from '@xstate/react';
import { use, useRef, type CSSProperties, type ReactNode } from 'react';
import { PLATFORM } from '../../../../art/props/platform';
import { GRASS_REPEAT, MEADOW_TILES, NIGHT_GRASS } from '../../../../art/tiles/meadow';
import { useBitmapSheet } from '../../../../ui/render/bitmaps';
import { useDraw, writeStyle } from '../../../../ui/render/live';
import { pictureStyle } from '../../../../ui/render/pictures';
import { ScaleContext, ViewportContext, translation } from '../../../../ui/render/Playfield';
import { framePosition, frameStyle, sheetStyle } from '../../../../ui/render/Sprite';
import { Swarm } from '../../../../ui/render/Swarm';
import { units } from '../../../../ui/units';
import { useStore } from '../../../../ui/useStore';
import { centreOf, type Point } from '../../../../world/model/geometry';
import type { Mark } from '../../model/meadow';
import type { RaceView } from '../../model/raceView';
import type { Range } from '../../model/tuning';
import styles from './Field.module.css';
import { BLOCK, onStage } from './framing';
import { Lantern } from './Lantern';
import { lookOf } from '../looks';
import { framingIn, isLit, type RaceProps } from '../selectors';
import { Trail } from './Trail';

/** Dots for each block of a ring's radius, which makes about two dots a block. */
const RING_DOTS = 12;

function at(tile: Point): CSSProperties {
  const { x, y } = centreOf(tile);
  return { left: units(x * BLOCK), top: units(y * BLOCK) };
}

const marksIn = ({ marks }: RaceView): readonly Mark[] => marks;
const lanternsIn = ({ racers }: RaceView): number[] => racers.filter(isLit).map(({ seat }) => seat);

function drawMark(element: HTMLElement, { seat, tile, warmth }: Mark): void {
  const { x, y } = centreOf(tile);
  writeStyle(element, 'left', units(x * BLOCK));
  writeStyle(element, 'top', units(y * BLOCK));
  writeStyle(element, 'background-position', framePosition(MEADOW_TILES, warmth));
  writeStyle(element, 'color', lookOf(seat).colour);
}

/** The goal lies between these rings, which is all that a bot is told too. */
function Rings({ camp, range }: { camp: Point; range: Range }): ReactNode {
  return (
    <svg viewBox="-0.5 -0.5 1 1" aria-hidden className={styles.range} style={at(camp)}>
      {[range.least, range.most].map((radius) => (
        <circle key={radius} r={radius} pathLength={Math.round(radius * RING_DOTS)} />
      ))}
    </svg>
  );
}

/** All that lies flat in the meadow, and moves as one with the camera. */
export function Ground({ view }: Pick<RaceProps, 'view'>): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const sheet = useBitmapSheet(MEADOW_TILES, BLOCK * scale.pixels);
  const camera = useRef<HTMLDivElement>(null);
  const grass = useRef<HTMLDivElement>(null);
  const lanterns = useStore(view, lanternsIn, shallowEqual);
  const watched = useStore(view, (now) => now.watched);
  const camp = useStore(view, (now) => now.camp);
  const range = useStore(view, ({ hasGoal, span }) => hasGoal && span);
  const found = useStore(view, (now) => now.found);

  useDraw(view, (now) => {
    const framing = framingIn(now, viewport);
    const origin = onStage(framing, { x: 0, y: 0 });
    const move = `${translation(scale, origin.x, origin.y)} scale(${framing.zoom})`;
    writeStyle(camera.current, 'transform', move);
    const snap = (blocks: number): number => Math.round(blocks / GRASS_REPEAT) * GRASS_REPEAT;
    // A transform would take the grass off the opaque layer that it shares with trail and rings.
    writeStyle(grass.current, 'left', units(snap(framing.centre.x) * BLOCK));
    writeStyle(grass.current, 'top', units(snap(framing.centre.y) * BLOCK));
  });

  const grassStyle = { '--repeat': GRASS_REPEAT, ...pictureStyle(NIGHT_GRASS) };
  return (
    <div ref={camera} className={styles.camera}>
      <div ref={grass} className={styles.grass} style={grassStyle} />
      <Trail view={view} sheetUrl={sheet.url} />
      {range && <Rings camp={camp} range={range} />}
      {lanterns.map((seat) => (
        <Lantern key={seat} view={view} seat={seat} sheet={sheet} />
      ))}
      <span className={styles.camp} style={{ ...at(camp), ...frameStyle(sheet, 'camp') }} />
      {found && <img className={styles.platform} src={PLATFORM} alt="" style={at(found)} />}
      <Swarm
        view={view}
        itemsIn={marksIn}
        draw={drawMark}
        entity="mark"
        className={styles.marks}
        style={sheetStyle(sheet)}
      />
      {watched.map((tile) => (
        <span key={`${tile.x} ${tile.y}`} className={styles.watched} style={at(tile)} />
      ))}
    </div>
  );
}
