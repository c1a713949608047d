import type { ReactNode } from 'react';
import { units } from '../../../../ui/units';
import type { Point } from '../../../../world/model/geometry';
import { TILE } from '../../../../world/model/tileMap';
import { at } from '../placing';

export interface GroundDrawingProps {
  /** The drawing lies within `reach` tiles of this tile. */
  around: Point;
  reach: number;
  className: string | undefined;
  children: ReactNode;
}

/** A drawing on the ground, in the map's own coordinates. */
export function GroundDrawing({
  around,
  reach,
  className,
  children,
}: GroundDrawingProps): ReactNode {
  const margin = Math.ceil(reach) + 1;
  const corner = { x: around.x - margin, y: around.y - margin };
  const side = 2 * margin + 1;
  return (
    <svg
      viewBox={`${corner.x} ${corner.y} ${side} ${side}`}
      className={className}
      style={{ position: 'absolute', width: units(side * TILE), ...at(corner) }}
      aria-hidden
    >
      {children}
    </svg>
  );
}
