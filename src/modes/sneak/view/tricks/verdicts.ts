import { centreOf, distance, neighbour } from '../../../../world/model/geometry';
import { isInLine } from '../../../../world/model/sight';
import { positionOf } from '../../../../world/model/walker';
import { hasMind, mindTicks, type Guard } from '../../model/guards/guard';
import { GUARD_KINDS } from '../../model/guards/kinds';
import { MIND_TICKS } from '../../model/guards/mind';
import { canSee, isWatching, smells } from '../../model/guards/senses';
import { coverAt, type SeenRun } from '../../model/run';
import { isInPool } from '../../model/tricks/ground';
import type { Preview } from '../../model/tricks/preview';
import { BLAME_REACH } from '../../model/tricks/trap';

/** What someone will do about a trick. */
export interface Verdict {
  /** A guard's index, or the rival. */
  who: number | 'rival';
  isWelcome: boolean;
  /** As in "The dog fetches". */
  words: string;
  /** Takes the place of "Let go to…", when the player had better not. */
  warning?: string;
}

/** How many tiles past a screen's end the player is taken to walk on. */
const WALK_ON = 6;

/** A screen that stops short of a sentry's light would lead the player straight into it. */
function seesPastEnd(run: SeenRun, guard: Guard, { tiles }: Preview): boolean {
  if (guard.mind !== 'patrol' || guard.post.stops.length > 1) return false;
  let tile = tiles.at(-1) ?? run.player.to;
  for (let step = 0; step < WALK_ON; step += 1) {
    tile = neighbour(tile, run.player.facing);
    if (run.ground.isSolid(tile.x, tile.y)) return false;
    const cover = coverAt(run, run.rules, tile);
    if (canSee(guard, run.ground, { position: centreOf(tile), cover })) return true;
  }
  return false;
}

function whenFooled(guard: Guard, { shape, target }: Preview): string {
  if (shape === 'paper') return 'misses me';
  if (target.is === 'lantern') {
    if (!GUARD_KINDS[guard.kind].needsLight) return 'sees less';
    return isInPool(target.lantern, guard.walker.to) ? 'goes blind' : 'is blind there';
  }
  if (hasMind(guard, 'fetching')) return 'fetches';
  return mindTicks(guard, 'lured') < MIND_TICKS.lured / 2 ? 'only glances' : 'goes to look';
}

function whenUnmoved(guard: Guard, { shape, target }: Preview): string {
  if (shape === 'rock') return 'ignores it';
  if (target.is === 'rival') return 'will hear';
  if (shape === 'paper') return 'smells through it';
  return smells(guard) ? 'needs no light' : 'relights';
}

/** Whether a guard who came for the rock would blame the rival, from where the rival is now. */
function blamesRival({ hunt, ground }: SeenRun, { shape, tiles, refusal }: Preview): boolean {
  const [landing] = tiles;
  if (shape !== 'rock' || refusal || !landing || !hunt) return false;
  if (hunt.rivalFirst || hunt.rival.heldTicks > 0) return false;
  const [noise, place] = [centreOf(landing), positionOf(hunt.rival.walker)];
  return distance(noise, place) <= BLAME_REACH && isInLine(ground, noise, place);
}

export function verdictsOn(run: SeenRun, preview: Preview): Verdict[] {
  const ofGuards = run.guards.flatMap((guard, who): Verdict[] => {
    if (preview.shape === 'paper' && !isWatching(guard)) return [];
    if (preview.unmoved.includes(who)) {
      return [{ who, isWelcome: false, words: whenUnmoved(guard, preview) }];
    }
    if (!preview.fooled.includes(who)) return [];
    return preview.shape === 'paper' && seesPastEnd(run, guard, preview)
      ? [{ who, isWelcome: false, words: 'sees past its end', warning: 'Too far from him.' }]
      : [{ who, isWelcome: true, words: whenFooled(guard, preview) }];
  });
  return blamesRival(run, preview)
    ? [...ofGuards, { who: 'rival', isWelcome: true, words: 'may be caught' }]
    : ofGuards;
}
