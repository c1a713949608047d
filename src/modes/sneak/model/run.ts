import type { Cue } from '../../../engine/cues';
import { draw, seedRandom, type RandomState } from '../../../engine/random';
import type { Costume } from '../../../rules/costumes';
import type { Health } from '../../../rules/health';
import { coverOf, type Cover } from '../../../world/model/ground';
import { HANDS_OFF, type Steering } from '../../../world/model/steering';
import { standAt, type Walker } from '../../../world/model/walker';
import type { District, Pickup } from './district';
import { postGuard, type Guard } from './guard';

/** What she brings to a district. The purse is in coins. */
export interface Outfit {
  health: Health;
  purse: number;
  costume: Costume;
}

export interface Line {
  speaker: string;
  line: string;
  untilTick: number;
}

/** One attempt at a district. */
export interface Run extends Outfit {
  district: District;
  tick: number;
  random: RandomState;
  player: Walker;
  steering: Steering;
  safeUntilTick: number;
  guards: readonly Guard[];
  pickups: readonly Pickup[];
  spentTriggers: readonly number[];
  variables: Readonly<Partial<Record<number, number>>>;
  hudShown: boolean;
  line: Line | null;
  /** Times a guard has grown suspicious. */
  glimpses: number;
  alarms: number;
  hits: number;
  escaped: boolean;
  wantsGambler: boolean;
  /** What the latest tick sounds like. */
  cues: readonly Cue[];
}

export const COVER_VARIABLE = 1;
const LONGEST_GUARD_DELAY = 120;

export function startRun(district: District, outfit: Outfit, seed: number): Run {
  const { spawn, ground } = district;
  const [guards, random] = draw(seedRandom(seed), (roll) =>
    district.posts.map((post) => postGuard(post, Math.floor(roll() * LONGEST_GUARD_DELAY))),
  );
  return {
    ...outfit,
    district,
    tick: 0,
    random,
    player: standAt(spawn),
    steering: HANDS_OFF,
    safeUntilTick: 0,
    guards,
    pickups: district.pickups,
    spentTriggers: [],
    variables: { [COVER_VARIABLE]: coverOf(ground.tagAt(spawn.x, spawn.y)) },
    hudShown: true,
    line: null,
    glimpses: 0,
    alarms: 0,
    hits: 0,
    escaped: false,
    wantsGambler: false,
    cues: [],
  };
}

/** Guards and the HUD both read the variable, so the hexagon never lies. */
export function coverIn(run: Run): Cover {
  return coverOf(run.variables[COVER_VARIABLE] ?? 0);
}

export function isSafe(run: Run): boolean {
  return run.tick < run.safeUntilTick;
}

export function withCue(run: Run, cue: Cue): Run {
  return { ...run, cues: [...run.cues, cue] };
}
