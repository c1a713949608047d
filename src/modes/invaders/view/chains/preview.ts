import { SHAPES, type Shape } from '../../../../rules/janken';
import type { BattleView } from '../../model/battle';
import { SHAPE_OF } from '../../model/board';
import { targetFrom } from '../../model/chains/aim';
import { chainsThrough, linksFrom } from '../../model/chains/chain';
import type { ChainArena } from '../../model/chains/chainArena';
import type { Spirit } from '../../model/chains/flock';
import { chainsIn } from './figures';

export interface Preview {
  target: Spirit;
  /** The target, and all that a chain through it would take. */
  group: readonly Spirit[];
  /** The shots that would chain. */
  shapes: readonly Shape[];
  /** True if a square with one of those shapes is lit. */
  isReady: boolean;
}

function previewOf(arena: ChainArena): Preview | null {
  const { rack, rules, board, cannon } = arena;
  const target = targetFrom(arena, cannon.x);
  if (!target) return null;
  const shapes = SHAPES.filter((shape) => chainsThrough(shape, target.shape, rules));
  const group = linksFrom(rack.aliens, target, rules).map(({ spirit }) => spirit);
  return {
    target,
    group,
    shapes,
    isReady: board.lit.some((square) => shapes.includes(SHAPE_OF[square])),
  };
}

/** A cache, because several parts of the screen ask on each tick. */
const known = new WeakMap<ChainArena, Preview | null>();

/** What a shot from the cannon would meet, while Chains is being fought. */
export function previewIn(view: BattleView): Preview | null {
  const arena = chainsIn(view);
  if (!arena || view.phase !== 'fighting') return null;
  if (!known.has(arena)) known.set(arena, previewOf(arena));
  return known.get(arena) ?? null;
}

/** The shapes that would chain, as the value of an attribute. */
export function wantedIn(view: BattleView): string {
  return previewIn(view)?.shapes.join(' ') ?? '';
}
