import type { Shape } from '../../../../rules/janken';
import type { Pouch } from '../../../../rules/pouch';
import { LANDING_Y, type Battlefield } from '../arena';
import { endOf, type Chain, type ChainRules } from './chain';
import type { ChainDeeds, Member } from './fields';
import { sizeOf, type Flock } from './flock';

/** A token that a chain has dropped. It drifts to `toX` as it falls. */
export interface FallingToken {
  id: number;
  shape: Shape;
  x: number;
  y: number;
  toX: number;
  /** The token is hidden until this tick, when its chain has run. */
  fallsAt: number;
}

/** Everything in play in Chains. */
export interface ChainArena extends Battlefield {
  /** The formations were dealt from this. */
  seed: number;
  rules: ChainRules;
  formations: readonly (readonly Member[])[];
  /** The index of the formation that is in the sky. */
  formation: number;
  /** When that formation arrived, unless it was there from the start. */
  formedAt: number | null;
  rack: Flock;
  chains: readonly Chain[];
  tokens: readonly FallingToken[];
  pouch: Pouch;
  deeds: ChainDeeds;
}

/** A pause after each chain, so that the player sees it end. */
const REST_TICKS = { none: 20, token: 20, fireworks: 30, finale: 55 } as const;

export function isChainRunning({ chains, tick }: ChainArena): boolean {
  return chains.some((chain) => tick < endOf(chain) + REST_TICKS[chain.payoff]);
}

export function isLastFormation({ formation, formations }: ChainArena): boolean {
  return formation >= formations.length - 1;
}

/** Bombs ramp up with each formation, and not only with each wave. The first level is 1. */
export function levelOf({ wave, formation, formations }: ChainArena): number {
  return (wave - 1) * formations.length + formation + 1;
}

export function isFormationBeaten(arena: ChainArena): boolean {
  return arena.rack.aliens.length === 0 && !isChainRunning(arena);
}

/** The last token can still be caught after the last spirit has gone. */
export function isSkyClear(arena: ChainArena): boolean {
  return isFormationBeaten(arena) && isLastFormation(arena) && arena.tokens.length === 0;
}

export function hasFlockLanded({ rack }: ChainArena): boolean {
  return rack.aliens.some((one) => one.dive === null && one.y + sizeOf(one).height / 2 > LANDING_Y);
}

/** Shows a chain, through which the formation stands still and drops no bomb. */
export function withChain(arena: ChainArena, shown: Omit<Chain, 'id' | 'bornAt'>): ChainArena {
  const chain = { ...shown, id: arena.lastId + 1, bornAt: arena.tick };
  const heldUntil = Math.max(arena.heldUntil, endOf(chain));
  return { ...arena, lastId: chain.id, chains: [...arena.chains, chain], heldUntil };
}
