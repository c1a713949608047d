import { draw, MAX_SEED, seedRandom, type Random } from '../../engine/random';
import { countOf, type MatchResult } from '../../modes/duel/model/match';
import type { Clues } from '../../modes/duel/model/tells';
import type { DefenceResult } from '../../modes/invaders/model/defence';
import type { SneakResult } from '../../modes/sneak/model/result';
import type { Trail } from '../../modes/sneak/model/checkpoint';
import type { Ledger } from '../../modes/wager/model/table';
import { heal, MAX_HP, type Health } from '../../rules/health';
import type { Outcome, Throws } from '../../rules/janken';
import { gold } from '../../rules/money';
import type { Perk } from '../../rules/perks';

export type Beat = 'hunt' | 'market' | 'defence' | 'match' | 'reward' | 'fallen' | 'dawn';

/** Totals for the ending. A fall undoes none of them. */
export interface Figures extends Record<Outcome, number> {
  ticks: number;
  alarms: number;
  hpLost: number;
  falls: number;
  clues: number;
}

/** How a defence stands. */
export interface Siege {
  health: Health;
  wards: number;
  saucerShot: boolean;
  /** None once the defence is over, however it went. */
  spirits: number;
  /** How far down they have come, on average. */
  depth: number;
}

/** What has happened so far in the unfinished beat. */
export interface Underway {
  trail?: Trail | undefined;
  siege?: Siege | undefined;
  rounds?: readonly Throws[] | undefined;
}

/** A run. It is plain data, and is all that a checkpoint holds. */
export interface Journey {
  seed: number;
  /** Beats played so far. */
  step: number;
  district: 0 | 1 | 2;
  /** The beat to play next. */
  beat: Beat;
  underway?: Underway | undefined;
  /** These two are as the beat began. */
  hp: number;
  purse: number;
  /** What a fall gives back. */
  purseOnArrival: number;
  perks: readonly Perk[];
  /** These six are this district's. */
  retrying: boolean;
  clues: Clues;
  alarms: number;
  unseen: boolean;
  charms?: number | undefined;
  ledger?: Ledger | undefined;
  /** Her latest duel rounds, which the last rival has watched. */
  rounds: readonly Throws[];
  figures: Figures;
}

const STARTING_PURSE = gold(6);
/** What a beaten rival pays. */
export const MATCH_PRIZE = gold(3);
/** What a rest between districts gives back. */
export const REST_HP = 1;
const ROUNDS_WATCHED = 200;
const ARRIVAL = {
  retrying: false,
  clues: 0,
  alarms: 0,
  unseen: false,
  charms: 0,
  ledger: {},
} as const;

export function newJourney(seed: number): Journey {
  return {
    ...ARRIVAL,
    seed,
    step: 0,
    district: 0,
    beat: 'hunt',
    hp: MAX_HP,
    purse: STARTING_PURSE,
    purseOnArrival: STARTING_PURSE,
    perks: [],
    rounds: [],
    figures: { ticks: 0, alarms: 0, hpLost: 0, falls: 0, clues: 0, win: 0, draw: 0, loss: 0 },
  };
}

/** A draw from one of the run's many streams. A stream gives the same whatever came before it. */
export function rollFor<Value>(
  { seed }: Journey,
  stream: number,
  roll: (random: Random) => Value,
): Value {
  return draw(seedRandom(seed ^ Math.imul(stream, 0x9e37_79b1)), roll)[0];
}

export function seedOfBeat(journey: Journey): number {
  return rollFor(journey, -1 - journey.step, (random) => Math.floor(random() * MAX_SEED));
}

export function count(journey: Journey, more: Partial<Figures>): Journey {
  const figures = { ...journey.figures };
  for (const name of Object.keys(more) as (keyof Figures)[]) figures[name] += more[name] ?? 0;
  return { ...journey, figures };
}

function withClue(journey: Journey, isEarned: boolean): Journey {
  if (!isEarned) return journey;
  return count({ ...journey, clues: journey.clues === 0 ? 1 : 2 }, { clues: 1 });
}

function goOn(journey: Journey, beat: Beat): Journey {
  return { ...journey, beat, step: journey.step + 1, underway: undefined };
}

/** Goes on to `beat` with the health that a mode left her, unless that is none. */
function survive(
  journey: Journey,
  { hp, dead }: Health,
  beat: Beat,
  lost = journey.hp - hp,
): Journey {
  const hpLost = Math.max(0, lost) + (dead ? 1 : 0);
  const hurt = count({ ...journey, hp }, { hpLost, falls: dead ? 1 : 0 });
  return goOn(hurt, dead ? 'fallen' : beat);
}

export function afterHunt(journey: Journey, result: SneakResult): Journey {
  const { purse, alarms, unseen, charms, escaped, rivalFirst, health, hpLost } = result;
  const counted = count({ ...journey, purse, alarms, unseen, charms }, { alarms });
  return survive(withClue(counted, escaped && !rivalFirst), health, 'market', hpLost);
}

export function afterMarket(journey: Journey, { purse, health }: SneakResult): Journey {
  return survive({ ...journey, purse }, health, 'defence');
}

export function afterDefence(
  journey: Journey,
  { health, saucerShot }: Pick<DefenceResult, 'health' | 'saucerShot'>,
): Journey {
  return survive(withClue(journey, saucerShot), health, 'match');
}

export function afterMatch(before: Journey, { won, rounds, health }: MatchResult): Journey {
  const journey = count(
    { ...before, rounds: [...before.rounds, ...rounds].slice(-ROUNDS_WATCHED) },
    { win: countOf('win', rounds), draw: countOf('draw', rounds), loss: countOf('loss', rounds) },
  );
  if (!won) return survive(journey, health, 'match');
  if (journey.district === 2) return goOn(journey, 'dawn');
  const purse = journey.purse + MATCH_PRIZE;
  const district = journey.district === 0 ? 1 : 2;
  const { hp } = heal(health, REST_HP);
  return goOn({ ...journey, ...ARRIVAL, district, hp, purse, purseOnArrival: purse }, 'reward');
}

export function afterReward(journey: Journey, perk: Perk): Journey {
  return goOn({ ...journey, perks: [...journey.perks, perk] }, 'hunt');
}

/** She gets up whole, so that a district entered on her last legs can still be won. */
export function afterFall(journey: Journey): Journey {
  return goOn(
    { ...journey, ...ARRIVAL, retrying: true, hp: MAX_HP, purse: journey.purseOnArrival },
    'hunt',
  );
}
