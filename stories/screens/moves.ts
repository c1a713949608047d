import type { BattleActor } from '../../src/modes/invaders/model/battle';
import type { SneakActor } from '../../src/modes/sneak/model/sneakMachine';
import { SHAPES, judge, type Outcome, type Shape } from '../../src/rules/janken';
import { between, directionOf, type Point } from '../../src/world/model/geometry';
import { findPath } from '../../src/world/model/paths';
import { isMidStep } from '../../src/world/model/walker';

export function shapeFor(outcome: Outcome, opponent: Shape): Shape {
  return SHAPES.find((player) => judge({ player, opponent }) === outcome) ?? opponent;
}

/** One tick of the shortest walk to a tile, with no thought for guards. */
export function walkTowards(actor: SneakActor, { x, y }: Point): void {
  const { player, district } = actor.getSnapshot().context.run;
  if (isMidStep(player)) return;
  const [next] = findPath(district.ground, player.to, { x, y });
  const direction = next && directionOf(between(player.to, next));
  if (!direction) return;
  actor.send({ type: 'press', direction });
  actor.send({ type: 'release', direction });
}

const TICKS_BETWEEN_SHOTS = 14;

/** One tick of following the saucer or the lowest spirit, and pressing lit squares. */
export function fight(actor: BattleActor): void {
  const { board, rack, saucer, tick } = actor.getSnapshot().context.stage;
  const [lowest] = rack.aliens.toSorted((a, b) => b.y - a.y);
  actor.send({ type: 'point', x: (saucer ?? lowest)?.x ?? null });
  const [square] = board.lit;
  if (square && tick % TICKS_BETWEEN_SHOTS === 0) actor.send({ type: 'square', square });
}
