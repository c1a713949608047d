import type { RandomState } from '../../../engine/random';
import { isChains, type AnyArena } from './anyArena';
import { newStanding, setArena, standingOf, type Standing } from './arena';
import { endlessArena, type Endless } from './chains/endless';
import { NO_DEEDS } from './chains/fields';
import type { Tuning } from './tuning';

/** The variant of the Arcade's game. Chains ignores the Chord option. */
export interface Variant {
  chord: boolean;
  chains?: boolean | undefined;
}

interface WaveStart extends Standing {
  /** Only a game of Chains has this. */
  chains?: Endless | undefined;
}

/** The Arcade's checkpoint. It resumes at the start of the wave, or with a new game if it is over. */
export interface InvadersProgress extends WaveStart {
  chord: boolean;
  over: boolean;
}

export function progressOf(arena: AnyArena, over: boolean): InvadersProgress {
  const progress = { ...standingOf(arena), chord: arena.chord, over };
  if (!isChains(arena)) return progress;
  return { ...progress, chains: { seed: arena.seed, deeds: arena.deeds } };
}

export function setWave(tuning: Tuning, chord: boolean, start: WaveStart): AnyArena {
  if (!start.chains) return setArena(tuning, chord, start);
  return endlessArena(start, start.chains, tuning.harmless);
}

export function newGame(tuning: Tuning, { chord, chains }: Variant, random: RandomState): AnyArena {
  // Nothing is drawn, so a replay that starts from this game's first checkpoint finds the same seed.
  const endless = chains ? { seed: (random[0] ?? 0) >>> 0, deeds: NO_DEEDS } : undefined;
  return setWave(tuning, chord, { ...newStanding(tuning, random), chains: endless });
}

export function nextWave(arena: AnyArena): AnyArena {
  const { tuning, chord, wave, cannon, saucer } = arena;
  const next = setWave(tuning, chord, { ...progressOf(arena, false), wave: wave + 1 });
  return { ...next, saucer, cannon: { ...next.cannon, x: cannon.x } };
}
