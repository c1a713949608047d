import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { PLATFORM } from '../../../art/props/platform';
import { RISE } from '../../../ui/entrances';
import { PLATFORM_REACH } from '../../../world/model/blocks';
import { middleOf, type Point } from '../../../world/model/geometry';
import type { Racer } from '../model/racer';
import { boundsOf } from './framing';
import { lookOf } from './looks';
import styles from './PathMap.module.css';

export interface PathMapProps {
  title: string;
  goal: Point;
  racers: readonly Pick<Racer, 'seat' | 'name' | 'path'>[];
}

const MAP = { width: 600, height: 240, margin: 26 };
const FACE = 40;

/** Where everyone went in a round, with the lights on. */
export function PathMap({ title, goal, racers }: PathMapProps): ReactNode {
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
  const side = 2 * edge * block;

  return (
    <m.div className={styles.page} {...RISE}>
      <h1>{title}</h1>
      <svg viewBox={`0 0 ${MAP.width} ${MAP.height}`} role="img" aria-label="Everyone's path">
        <image href={PLATFORM} {...plot(corners[0] ?? goal)} width={side} opacity={0.6} />
        {racers.map(({ seat, path }) => (
          <polyline
            key={seat}
            points={path
              .map((tile) => plot(tile, lookOf(seat).nudge))
              .map(({ x, y }) => `${x},${y}`)
              .join(' ')}
            stroke={lookOf(seat).colour}
            strokeDasharray={lookOf(seat).dashes}
          />
        ))}
        <circle cx={start.x} cy={start.y} r={7} />
        {racers.map(({ seat, path }) => {
          const { sheet, nudge } = lookOf(seat);
          const { x, y } = plot(path.at(-1) ?? goal, nudge);
          const [column, row] = sheet.frames['down-still'];
          return (
            <svg
              key={seat}
              x={x - FACE / 2}
              y={y - FACE * 0.7}
              width={FACE}
              height={FACE}
              viewBox={`${column} ${row} 1 1`}
            >
              <image href={sheet.url} width={sheet.columns} height={sheet.rows} />
            </svg>
          );
        })}
      </svg>
    </m.div>
  );
}
