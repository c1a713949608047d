import type { Cue } from '../../../engine/cues';
import type { RandomState } from '../../../engine/random';
import { formRack, frontOf, type Rack } from './alien';
import { darkBoard, type Board } from './board';
import type { Bomb, Shot } from './bullet';
import { livesOf, NEW_CANNON, resetCannon, type Cannon } from './cannon';
import { FIELD } from './field';
import type { Saucer } from './saucer';
import { CLEAR_SCORE } from './score';
import { raiseShields, type Shield } from './shield';
import { rampAt, type Tuning } from './tuning';

/** Something brief to show where a hit or a jam happened. */
export interface Flare {
  id: number;
  kind: 'burst' | 'spark' | 'points';
  x: number;
  y: number;
  points: number;
  bornAt: number;
}

export const FLARE_TICKS: Record<Flare['kind'], number> = { burst: 16, spark: 8, points: 32 };

export interface Tally {
  shots: number;
  piercers: number;
  kills: number;
  saucers: number;
  jams: number;
}

/** All that one wave hands to the next. */
export interface Standing {
  wave: number;
  score: number;
  timesShot: number;
  reinforced: boolean;
  tally: Tally;
  saucerIn: number;
  random: RandomState;
}

/** Everything in play. */
export interface Stage extends Omit<Standing, 'timesShot' | 'reinforced'> {
  tuning: Tuning;
  /** Every lit key must be pressed for one shot. */
  chord: boolean;
  /** Since the wave began. */
  tick: number;
  rack: Rack;
  cannon: Cannon;
  board: Board;
  shots: readonly Shot[];
  bombs: readonly Bomb[];
  shields: readonly Shield[];
  saucer: Saucer | null;
  flares: readonly Flare[];
  bombsAt: number;
  /** The rack holds its breath until then, so that a kill lands. */
  heldUntil: number;
  /** When the march was last heard, and on which foot. */
  footfall: { at: number; left: boolean };
  /** A bomb has just hit the cannon. */
  struck: boolean;
  lastId: number;
  /** What the latest tick or press sounds like. */
  cues: readonly Cue[];
}

export function newStanding({ saucer }: Tuning, random: RandomState): Standing {
  const tally = { shots: 0, piercers: 0, kills: 0, saucers: 0, jams: 0 };
  const cannon = { timesShot: 0, reinforced: false };
  return { wave: 1, score: CLEAR_SCORE, ...cannon, tally, saucerIn: saucer.every, random };
}

export function standingOf({ wave, score, cannon, tally, saucerIn, random }: Stage): Standing {
  const { timesShot, reinforced } = cannon;
  return { wave, score, timesShot, reinforced, tally, saucerIn, random };
}

export function setStage(tuning: Tuning, chord: boolean, standing: Standing): Stage {
  const { wave, score, timesShot, reinforced, tally, saucerIn, random } = standing;
  return {
    tuning,
    chord,
    wave,
    score,
    tally,
    saucerIn,
    random,
    tick: 0,
    rack: formRack(tuning, wave),
    cannon: { ...NEW_CANNON, timesShot, reinforced },
    board: darkBoard(1),
    shots: [],
    bombs: [],
    shields: raiseShields(tuning.shields),
    saucer: null,
    flares: [],
    bombsAt: rampAt(tuning.truce, wave),
    heldUntil: 0,
    footfall: { at: 0, left: true },
    struck: false,
    lastId: 0,
    cues: [],
  };
}

export function nextWave(stage: Stage): Stage {
  const { tuning, chord, wave, cannon, saucer } = stage;
  const next = setStage(tuning, chord, { ...standingOf(stage), wave: wave + 1 });
  return { ...next, saucer, cannon: { ...next.cannon, x: cannon.x } };
}

/** The board lights again at once, and the bombs wait a moment. */
export function afterBreak(stage: Stage): Stage {
  const board = darkBoard(stage.tick + 1);
  return { ...stage, board, struck: false, bombsAt: stage.tick + stage.tuning.truce.limit };
}

export function afterHit(stage: Stage): Stage {
  return { ...afterBreak(stage), cannon: resetCannon(stage.cannon) };
}

/** Empties the sky of all but aliens and the saucer, for a break in play. */
export function ceaseFire(stage: Stage): Stage {
  return { ...stage, shots: [], bombs: [], board: darkBoard(Infinity) };
}

export function livesIn({ cannon, tuning }: Stage): number {
  return livesOf(cannon, tuning.cannon.hitsToDestroy);
}

export function isJammed({ cannon, tick }: Stage): boolean {
  return tick < cannon.jammedUntil;
}

/** They have landed when they come down to the cannon's wheels. */
export function haveLanded({ rack }: Stage): boolean {
  return frontOf(rack) > FIELD.ground - 16;
}

export function withCue(stage: Stage, cue: Cue): Stage {
  return { ...stage, cues: [...stage.cues, cue] };
}

export function withFlare(
  stage: Stage,
  kind: Flare['kind'],
  { x, y }: { x: number; y: number },
  points = 0,
): Stage {
  const id = stage.lastId + 1;
  const flare = { id, kind, x, y, points, bornAt: stage.tick };
  return { ...stage, lastId: id, flares: [...stage.flares, flare] };
}

export function counted(stage: Stage, what: keyof Tally): Stage {
  return { ...stage, tally: { ...stage.tally, [what]: stage.tally[what] + 1 } };
}
