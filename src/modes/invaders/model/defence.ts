import { seedRandom } from '../../../engine/random';
import type { Readings } from '../../../hud/model/hudMachine';
import type { Cover } from '../../../hud/model/readings';
import type { Assists } from '../../../rules/assists';
import type { Costume } from '../../../rules/costumes';
import type { Health } from '../../../rules/health';
import type { Battle } from './battle';
import { CANNON, LOOSE_HELM } from './cannon';
import { shelterOver } from './shield';
import { newStanding, setStage, type Stage } from './arena';
import type { Tuning } from './tuning';

/** One wave, in which hits cost her HP. */
export interface DefenceSetup extends Pick<Assists, 'harmless'> {
  /** See `defenceTuning`. */
  tuning: Tuning;
  background: 'harbour' | 'garden' | 'tower';
  health: Health;
  costume: Costume;
  /** Bombs that are absorbed before one costs HP. */
  wards?: number;
  /** Teaches the board, one hint at a time. */
  teaches?: boolean;
  title: string;
  /** A few short lines for the ready panel. */
  briefing: readonly string[];
  /** The banner for shooting the saucer. */
  prize: { headline: string; detail?: string };
}

export interface DefenceResult {
  health: Health;
  /** Bombs that hurt her, so not those that a ward took. */
  hits: number;
  saucerShot: boolean;
  /** The rack reached the ground. */
  overrun: boolean;
  ticks: number;
  score: number;
}

export interface Defence extends Battle {
  setup: DefenceSetup;
  health: Health;
  hits: number;
  wards: number;
  cover: Cover;
  /** The saucer's fall has had its banner. */
  celebrated: boolean;
  overrun: boolean;
}

export const OVERRUN_COST = 2;
const HALF_COVER_FROM = 1 / 3;

/** Full cover means that no gap is left over the cannon. */
export function coverOn({ shields, cannon }: Stage): Cover {
  const shelter = shelterOver(shields, cannon.x, CANNON.width);
  if (shelter >= 1) return 2;
  return shelter >= HALF_COVER_FROM ? 1 : 0;
}

export function startDefence(setup: DefenceSetup, seed: number): Defence {
  const { health, harmless, wards = 0 } = setup;
  const tuning = harmless ? { ...setup.tuning, harmless } : setup.tuning;
  const stage = setStage(tuning, false, newStanding(tuning, seedRandom(seed)));
  return {
    setup,
    stage,
    helm: LOOSE_HELM,
    health,
    hits: 0,
    wards,
    cover: coverOn(stage),
    celebrated: false,
    overrun: false,
  };
}

export function readingsOf({ health, cover }: Defence): Readings {
  return { ...health, cover };
}

export function resultOf({ health, hits, overrun, stage }: Defence): DefenceResult {
  const { tick, score, tally } = stage;
  return { health, hits, saucerShot: tally.saucers > 0, overrun, ticks: tick, score };
}
