import { m } from 'framer-motion';
import { useId, useState, type ReactNode } from 'react';
import type { Sheet } from '../../../art/sheet';
import { PLATFORM } from '../../../art/props/platform';
import { GRASS_REPEAT, MEADOW_TILES, NIGHT_GRASS } from '../../../art/tiles/meadow';
import { RISE } from '../../../ui/entrances';
import { latestCellSizeOf, useBitmapSheet } from '../../../ui/render/bitmaps';
import { Sprite } from '../../../ui/render/Sprite';
import { PLATFORM_REACH } from '../../../world/model/blocks';
import { middleOf, type Point } from '../../../world/model/geometry';
import type { Mark } from '../model/meadow';
import type { Racer } from '../model/racer';
import { boundsOf } from './field/framing';
import { lookOf, seatStyle } from './looks';
import styles from './PathMap.module.css';

export interface PathMapProps {
  title: string;
  goal: Point;
  racers: readonly Pick<Racer, 'seat' | 'name' | 'path'>[];
  marks?: readonly Mark[];
  /** The seats that take a bow beside the map. */
  winners?: readonly number[];
  /** They have won the match, and not only the round. */
  isFinal?: boolean;
}

const MAP = { width: 420, height: 240, margin: 26 };
const FACE = 46;
const MARK = 24;
/** In blocks: how wide a strip a lantern searches. */
const SWATH = 5;

interface StampProps<Frame extends string> {
  sheet: Sheet<Frame>;
  frame: Frame;
  at: Point;
  size: number;
}

function Stamp<Frame extends string>({ sheet, frame, at, size }: StampProps<Frame>): ReactNode {
  // Reuses the bitmap that the round made, because each use of the vector would lay it out again.
  const [cell] = useState(() => latestCellSizeOf(sheet) ?? 2 * size);
  const { url } = useBitmapSheet(sheet, cell);
  const [column, row] = sheet.frames[frame];
  const [x, y] = [at.x - size / 2, at.y - size / 2];
  return (
    <svg x={x} y={y} width={size} height={size} viewBox={`${column} ${row} 1 1`}>
      <image href={url} width={sheet.columns} height={sheet.rows} />
    </svg>
  );
}

/** Where everyone went in a round, with the lights on. */
export function PathMap(props: PathMapProps): ReactNode {
  const { title, goal, racers, marks = [], winners = [], isFinal = false } = props;
  const grass = useId();
  const edge = PLATFORM_REACH + 0.5;
  const corners = [-edge, edge].map((offset) => ({ x: goal.x + offset, y: goal.y + offset }));
  const bounds = boundsOf([...corners, ...racers.flatMap(({ path }) => path)]);
  const middle = middleOf(bounds);
  const block = Math.min(
    (MAP.width - 2 * MAP.margin) / bounds.width,
    (MAP.height - 2 * MAP.margin) / bounds.height,
  );
  const plot = ({ x, y }: Point, nudge: Point = { x: 0, y: 0 }): Point => ({
    x: MAP.width / 2 + (x + nudge.x - middle.x) * block,
    y: MAP.height / 2 + (y + nudge.y - middle.y) * block,
  });
  const start = plot(racers[0]?.path[0] ?? goal);
  const corner = plot(corners[0] ?? goal);
  const [side, patch] = [2 * edge * block, GRASS_REPEAT * block];
  const line = (path: readonly Point[], nudge?: Point): string =>
    path
      .map((tile) => plot(tile, nudge))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');

  return (
    <m.div className={styles.page} data-final={isFinal} {...RISE}>
      <h1>{title}</h1>
      <div className={styles.winners} data-shared={winners.length > 1}>
        {winners.map((seat) => (
          <span key={seat} style={seatStyle(seat)}>
            <Sprite sheet={lookOf(seat).sheet} frame="down-still" />
          </span>
        ))}
      </div>
      <svg viewBox={`0 0 ${MAP.width} ${MAP.height}`} role="img" aria-label="Everyone's path">
        <pattern id={grass} {...corner} width={patch} height={patch} patternUnits="userSpaceOnUse">
          <image href={NIGHT_GRASS} width={patch} height={patch} />
        </pattern>
        <rect x="-100%" y="-100%" width="300%" height="300%" fill={`url(#${grass})`} />
        <g className={styles.searched} strokeWidth={SWATH * block}>
          {racers.map(({ seat, path }) => (
            <polyline key={seat} points={line([...path.slice(0, 1), ...path])} />
          ))}
        </g>
        <image href={PLATFORM} {...corner} width={side} />
        {racers.map(({ seat, path }) => {
          const { colour, dashes, nudge } = lookOf(seat);
          const points = line(path, nudge);
          return (
            <g key={seat}>
              <polyline points={points} className={styles.casing} />
              <polyline points={points} stroke={colour} strokeDasharray={dashes} />
            </g>
          );
        })}
        <Stamp sheet={MEADOW_TILES} frame="camp" at={start} size={MARK} />
        {marks.map(({ id, tile, warmth }) => (
          <Stamp key={id} sheet={MEADOW_TILES} frame={warmth} at={plot(tile)} size={MARK} />
        ))}
        {racers.map(({ seat, path }) => {
          const { sheet, nudge } = lookOf(seat);
          const { x, y } = plot(path.at(-1) ?? goal, nudge);
          const at = { x, y: y - FACE / 5 };
          return <Stamp key={seat} sheet={sheet} frame="down-still" at={at} size={FACE} />;
        })}
      </svg>
    </m.div>
  );
}
