import { withCue } from '../../../../engine/cues';
import { counted } from '../arena';
import { flightTo, type Shot } from '../bullet';
import { flyOn, reward, withPoints } from '../impacts';
import { chainsThrough, linksFrom, LONG_CHAIN, payoffFor, TOKEN_CHAIN, type Link } from './chain';
import { withChain, type ChainArena } from './chainArena';
import type { ChainDeeds } from './fields';
import { replaced, sizeOf, type Spirit } from './flock';
import { KINDS } from './kinds';
import { dropToken } from './tokens';

/** A chain takes this much life from each spirit in it, and one more for each link. */
const CHAIN_BLOW = 2;
/** After a chain of two or more, an empty board lights again this soon. */
const CHAIN_RELIGHT = 36;

function wound(arena: ChainArena, spirit: Spirit, blow: number): ChainArena {
  if (KINDS[spirit.kind].life === 1) {
    return counted({ ...arena, rack: replaced(arena.rack, spirit) }, 'kills');
  }
  const wounded = { ...spirit, life: Math.max(0, spirit.life - blow) };
  return { ...arena, rack: replaced(arena.rack, spirit, wounded) };
}

export function pointsFor(links: readonly Link[]): number {
  return links.reduce((sum, { spirit }, index) => sum + KINDS[spirit.kind].worth * (index + 1), 0);
}

function deedsAfter(deeds: ChainDeeds, length: number): ChainDeeds {
  if (length < TOKEN_CHAIN && length <= deeds.longestChain) return deeds;
  return {
    ...deeds,
    chains: deeds.chains + (length >= TOKEN_CHAIN ? 1 : 0),
    longChains: deeds.longChains + (length >= LONG_CHAIN ? 1 : 0),
    longestChain: Math.max(deeds.longestChain, length),
  };
}

function relit(arena: ChainArena): ChainArena {
  const { board, tick } = arena;
  if (board.lit.length > 0) return arena;
  return {
    ...arena,
    board: { ...board, changesAt: Math.min(board.changesAt, tick + CHAIN_RELIGHT) },
  };
}

/** The whole chain is settled at once, so a checkpoint never holds half of one. */
function runChain(before: ChainArena, first: Spirit): ChainArena {
  const links = linksFrom(before.rack.aliens, first, before.rules);
  const { length } = links;
  const thinned = links.reduce(
    (arena, { spirit }) => wound(arena, spirit, CHAIN_BLOW + length),
    before,
  );
  const scored = withPoints(
    { ...thinned, deeds: deedsAfter(before.deeds, length) },
    pointsFor(links),
  );
  const shown = withChain(scored, { links, shape: first.shape, payoff: payoffFor(length) });
  const arena = length > 1 ? relit(shown) : shown;
  if (length < TOKEN_CHAIN) return arena;
  return dropToken(arena, links.at(-1)?.spirit ?? first, arena.heldUntil);
}

function shootDown(before: ChainArena, spirit: Spirit, shot: Shot): ChainArena {
  const { onShot, life } = KINDS[spirit.kind];
  const at = life === 1 ? spirit : shot;
  const arena = withCue(reward(wound(before, spirit, 1), at, KINDS.plain.worth), 'burst');
  return onShot?.(arena, spirit) ?? arena;
}

/** The spirit that a shot meets first within this tick's flight. */
function firstInWay(spirits: readonly Spirit[], shot: Shot): Spirit | undefined {
  let first: Spirit | undefined;
  let nearest = Infinity;
  for (const spirit of spirits) {
    const flight = spirit.life > 0 ? flightTo(shot, spirit, sizeOf(spirit)) : Infinity;
    if (flight < nearest) [first, nearest] = [spirit, flight];
  }
  return first;
}

/** Shots pass through the shields, which would otherwise hide the very column that is wanted. */
export function strikeSpirit(arena: ChainArena, shot: Shot, flying: Shot[]): ChainArena {
  const spirit = firstInWay(arena.rack.aliens, shot);
  if (spirit) {
    const chains = shot.shape && chainsThrough(shot.shape, spirit.shape, arena.rules);
    return chains ? runChain(arena, spirit) : shootDown(arena, spirit, shot);
  }
  const after = flyOn(arena, shot, flying);
  return after.saucer === arena.saucer ? after : { ...after, deeds: { ...after.deeds, fish: 1 } };
}
