import type { BattleEvent, BattleView } from '../../src/modes/invaders/model/battle';
import type { ErrandEvent, SeenRun } from '../../src/modes/sneak';
import { between, directionOf, type Point } from '../../src/world/model/geometry';
import { findPath } from '../../src/world/model/paths';
import { isMidStep } from '../../src/world/model/walker';

type Steer = Extract<ErrandEvent, { type: 'press' | 'release' }>;

/** One tick of the shortest walk to a tile, with no thought for guards. */
export function walkTowards({ player, district }: SeenRun, { x, y }: Point): Steer[] {
  if (isMidStep(player)) return [];
  const [next] = findPath(district.ground, player.to, { x, y });
  const direction = next && directionOf(between(player.to, next));
  if (!direction) return [];
  return [
    { type: 'press', direction },
    { type: 'release', direction },
  ];
}

const TICKS_BETWEEN_SHOTS = 14;

/** One tick of following the saucer or the lowest spirit, and pressing lit squares. */
export function fight({ arena }: BattleView, send: (event: BattleEvent) => void): void {
  const { board, rack, saucer, tick } = arena;
  const [lowest] = rack.aliens.toSorted((a, b) => b.y - a.y);
  send({ type: 'point', x: (saucer ?? lowest)?.x ?? null });
  const [square] = board.lit;
  if (square && tick % TICKS_BETWEEN_SHOTS === 0) send({ type: 'square', square });
}
