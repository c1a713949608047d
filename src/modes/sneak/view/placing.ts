import type { CSSProperties } from 'react';
import { units } from '../../../ui/units';
import type { Point } from '../../../world/model/geometry';
import { TILE } from '../../../world/model/tileMap';

/** Places something that stands still on the map. */
export function at({ x, y }: Point): CSSProperties {
  return { marginLeft: units(x * TILE), marginTop: units(y * TILE) };
}
