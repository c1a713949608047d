import { plural } from '../../../engine/plural';
import { seedRandom } from '../../../engine/random';
import type { Assists } from '../../../rules/assists';
import type { Costume } from '../../../rules/costumes';
import type { Health } from '../../../rules/health';
import { newStanding, setArena } from './arena';
import type { Battle } from './battle';
import { LOOSE_HELM } from './cannon';
import type { DefenceProgress } from './defenceProgress';
import { restOfWave } from './defenceTuning';
import type { Tuning } from './tuning';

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
  /** Bombs that cost HP. Those that a ward took are not counted. */
  hits: number;
  /** Also true if the saucer was shot before a resume. */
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
  /** The saucer's fall has had its banner. */
  celebrated: boolean;
  overrun: boolean;
  /** The last checkpoint, which at first is the one that was resumed. */
  saved: DefenceProgress | undefined;
}

export const OVERRUN_COST = 2;
/** Depth is saved in coarse steps, so that a rack on its way down is not saved on every tick. */
const DEPTH_STEP = 8;

function resumed(setup: DefenceSetup, progress: DefenceProgress): DefenceSetup {
  return {
    ...setup,
    tuning: restOfWave(setup.tuning, progress),
    health: progress.health,
    wards: progress.wards,
    briefing: [`${plural(progress.spirits, 'spirit')} to go`],
  };
}

export function startDefence(whole: DefenceSetup, seed: number, saved?: DefenceProgress): Defence {
  const setup = saved ? resumed(whole, saved) : whole;
  const { health, harmless, wards = 0 } = setup;
  const tuning = harmless ? { ...setup.tuning, harmless } : setup.tuning;
  const arena = setArena(tuning, false, newStanding(tuning, seedRandom(seed)));
  return {
    setup,
    arena,
    helm: LOOSE_HELM,
    health,
    hits: 0,
    wards,
    celebrated: false,
    overrun: false,
    saved,
  };
}

function wasSaucerShot({ arena, saved }: Defence): boolean {
  return arena.tally.saucers > 0 || saved?.saucerShot === true;
}

export function progressOf(defence: Defence): DefenceProgress {
  const { health, wards, overrun } = defence;
  const { aliens } = defence.arena.rack;
  const mean = aliens.reduce((sum, { y }) => sum + y / aliens.length, 0);
  return {
    health,
    wards,
    saucerShot: wasSaucerShot(defence),
    spirits: overrun || health.dead ? 0 : aliens.length,
    depth: mean - (mean % DEPTH_STEP),
  };
}

/** The machine asks this on every tick. It costs one sum over a rack of at most 72 spirits. */
export function isUnsaved(defence: Defence): boolean {
  const { saved } = defence;
  const now = progressOf(defence);
  return (
    saved?.health !== now.health ||
    saved.wards !== now.wards ||
    saved.saucerShot !== now.saucerShot ||
    saved.spirits !== now.spirits ||
    saved.depth !== now.depth
  );
}

export function resultOf(defence: Defence): DefenceResult {
  const { health, hits, overrun } = defence;
  const { tick, score } = defence.arena;
  return { health, hits, saucerShot: wasSaucerShot(defence), overrun, ticks: tick, score };
}
