import type { CueQueue } from '../../../engine/cues';
import { draw, seedRandom, type RandomState } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/ticks';
import type { Assists } from '../../../rules/assists';
import type { Costume } from '../../../rules/costumes';
import type { Deeds } from '../../../rules/deeds';
import type { Health } from '../../../rules/health';
import type { Shape } from '../../../rules/janken';
import { STARTING_POUCH, type Pouch } from '../../../rules/pouch';
import { middleOf, tileUnder, type Point } from '../../../world/model/geometry';
import { coverOf, type Cover, type Ground } from '../../../world/model/ground';
import type { Ping } from '../../../world/model/search';
import { HANDS_OFF, type Steering } from '../../../world/model/steering';
import { standAt, type Walker } from '../../../world/model/walker';
import type { District, Pickup } from './district';
import { postGuard, type Guard } from './guards/guard';
import type { Lesson } from './lessons';
import { placeRival, type Rival, type RivalPlan } from './rival';
import { PLAIN_RULES, STREET_RULES, type Rules } from './rules';
import { groundUnder } from './tricks/ground';
import { newKit, type Kit } from './tricks/kit';

/** What the player brings to a district. The purse is in coins. */
export interface Outfit {
  health: Health;
  purse: number;
  costume: Costume;
}

export interface Spoken {
  speaker: string;
  line: string;
}

interface Line extends Spoken {
  untilTick: number;
  /** True if a remark may replace this line. */
  givesWay: boolean;
  /** Marks the lines that the lessons treat specially. */
  topic?: Lesson | `hint ${number}` | 'boast' | undefined;
}

/** A race to the district's exit, which is the middle of a platform hidden in a clearing. */
export interface Hunt {
  goal: Point;
  /** The middles of the clearings that the player has not ruled out. */
  suspects: readonly Point[];
  revealed: boolean;
  pings: readonly (Ping & { from: Point })[];
  rival: Rival;
  rivalFirst: boolean;
  /** The tokens on the platform, for whoever is first. */
  prize: readonly Shape[];
}

/** What a setup may add to a run. */
export interface RunOptions extends Pick<Assists, 'harmless'> {
  rules?: Rules;
  /** These two apply to a district with tricks, in place of `rules`. */
  streetRules?: Rules;
  pouch?: Pouch;
  /** A rival makes the run a hunt: the exit is hidden, and the rival races to it from `start`. */
  rival?: RivalPlan & { start: Point; pouch?: Pouch; prize?: readonly Shape[] };
  lessons?: readonly Lesson[];
}

/** One attempt at a district. */
export interface Run extends Outfit, CueQueue, Pick<Assists, 'harmless'> {
  district: District;
  rules: Rules;
  /** The district's ground as the tricks have left it. */
  ground: Ground;
  /** Null on a classic map. */
  kit: Kit | null;
  hunt: Hunt | null;
  /** The lessons that are still to be taught. */
  lessons: readonly Lesson[];
  /** The ids of the hints that the player has stopped at. */
  stoppedAt: readonly number[];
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
  hpLost: number;
  /** The paper wards picked up. Saves store the count under this name. */
  charms: number;
  deeds: Deeds;
  escaped: boolean;
  wantsGambler: boolean;
  /** True when the player has just used scissors on the rival, which opens the choice of a token. */
  wantsToRob: boolean;
}

/** A hunt as the player may know it. The goal is missing until it is revealed. */
interface SeenHunt extends Omit<Hunt, 'goal' | 'rival'> {
  goal: Point | undefined;
  rival: Pick<Rival, 'plan' | 'walker' | 'waitTicks' | 'ping' | 'pouch' | 'heldTicks' | 'robbed'>;
}

/** A run as screens and bots get it. Every `Run` is also one of these. */
export interface SeenRun extends Omit<Run, 'hunt'> {
  hunt: SeenHunt | null;
}

export const COVER_VARIABLE = 1;
const LONGEST_GUARD_DELAY = 120;
/** A busy player needs two seconds to notice a line, then reads 15 letters a second. */
const LINE_TICKS = { notice: 2 * TICKS_PER_SECOND, letter: 4 };

function startHunt(district: District, plan: NonNullable<RunOptions['rival']>, seed: number): Hunt {
  const suspects = district.clearings.map((clearing) => tileUnder(middleOf(clearing)));
  const goal = tileUnder(district.exit);
  const rival = placeRival(plan, plan.start, plan.knowsWay ? [goal] : suspects, seedRandom(~seed));
  return {
    goal,
    suspects,
    revealed: false,
    pings: [],
    rival,
    rivalFirst: false,
    prize: plan.prize ?? [],
  };
}

export function coverAt(
  { ground }: { ground: Ground },
  { cloaked }: Rules,
  { x, y }: Point,
): Cover {
  const cover = coverOf(ground.tagAt(x, y));
  return cloaked && cover === 1 ? 2 : cover;
}

export function startRun(
  district: District,
  outfit: Outfit,
  seed: number,
  options: RunOptions = {},
): Run {
  const { spawn } = district;
  const { rival, lessons = [], streetRules = STREET_RULES, pouch = STARTING_POUCH } = options;
  const rules = district.hasTricks ? streetRules : (options.rules ?? PLAIN_RULES);
  const kit = district.hasTricks ? newKit(pouch, rules.firstAlert) : null;
  const [guards, random] = draw(seedRandom(seed), (roll) =>
    district.posts.map((post) =>
      postGuard(post, Math.floor(roll() * LONGEST_GUARD_DELAY), rules.guard),
    ),
  );
  return {
    ...outfit,
    district,
    rules,
    ground: groundUnder(district, kit),
    kit,
    harmless: options.harmless,
    hunt: rival ? startHunt(district, rival, seed) : null,
    lessons,
    stoppedAt: [],
    tick: 0,
    random,
    player: standAt(spawn),
    steering: HANDS_OFF,
    safeUntilTick: 0,
    guards,
    pickups: district.pickups,
    spentTriggers: [],
    variables: { [COVER_VARIABLE]: coverAt(district, rules, spawn) },
    hudShown: true,
    line: null,
    glimpses: 0,
    alarms: 0,
    hits: 0,
    hpLost: 0,
    charms: 0,
    deeds: {},
    escaped: false,
    wantsGambler: false,
    wantsToRob: false,
    cues: [],
  };
}

/**
 * Guards and the HUD both read this variable, so the HUD always shows the cover that guards see.
 */
export function coverIn(run: SeenRun): Cover {
  return coverOf(run.variables[COVER_VARIABLE] ?? 0);
}

export function isSafe(run: SeenRun): boolean {
  return run.tick < run.safeUntilTick;
}

/** Where the platform is, if the player may know. */
export function platformIn({ hunt }: SeenRun): Point | undefined {
  return hunt?.revealed ? hunt.goal : undefined;
}

/** False if the way out is the middle of a platform, or if there is no way out. */
export function exitsByGate({ hunt, district }: SeenRun): boolean {
  return !hunt && district.exit.width > 0;
}

export function say(
  run: Run,
  speaker: string,
  line: string,
  { givesWay = false, topic }: Partial<Pick<Line, 'givesWay' | 'topic'>> = {},
): Run {
  const untilTick = run.tick + LINE_TICKS.notice + LINE_TICKS.letter * line.length;
  return { ...run, line: { speaker, line, untilTick, givesWay, topic } };
}

/** Says a line that can be missed, since the sketch map or the street shows the same. */
export function remark(run: Run, speaker: string, line: string): Run {
  return !run.line || run.line.givesWay ? say(run, speaker, line, { givesWay: true }) : run;
}
