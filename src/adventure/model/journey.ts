import { MAX_SEED } from '../../engine/chance';
import { draw, seedRandom, type Random } from '../../engine/random';
import { heal, MAX_HP } from '../../rules/health';
import { gold } from '../../rules/money';
import { shapesIn, STARTING_POUCH, withEachShape, type Pouch } from '../../rules/pouch';
import type { Night } from '../nightNames';
import type { SavedRun } from '../save';
import { chapterOf } from './chapters';
import { LATEST } from './edition';
import { fallsLeft } from './nights';
import { legOf, ROUTE, type Leg, type RouteBeat } from './route';

/** The state of one run of the adventure. It is plain data, and is all that a checkpoint holds. */
export type Journey = SavedRun;

/** Where the end of a beat leads: along the route, to the same beat, or to a fall. */
export type Verdict = 'onward' | 'again' | 'fallen';

type Figures = Journey['figures'];

const STARTING_PURSE = gold(6);
/** What a beaten rival pays as the player leaves the district. */
export const MATCH_PRIZE = gold(3);
/** What a rest between districts gives back. */
export const REST_HP = 1;
/** What every rival brings after night 1. */
const FULL_POUCH: Pouch = { rock: 3, paper: 3, scissors: 3 };
const ARRIVAL = {
  retrying: false,
  clues: 0,
  alarms: 0,
  unseen: false,
  charms: 0,
  ledger: {},
  rivalPouch: undefined,
  wasFirst: undefined,
  wasToppedUp: undefined,
  bought: undefined,
} as const;

function firstGameOf({ beats }: Leg): RouteBeat {
  return beats.find((beat) => beat !== 'reward') ?? beats[0];
}

export function newJourney(
  seed: number,
  night: Night = 1,
  edition: Journey['edition'] = LATEST,
): Journey {
  return {
    ...ARRIVAL,
    seed,
    night,
    edition,
    step: 0,
    district: 0,
    beat: night === 1 ? firstGameOf(ROUTE[0]) : ROUTE[0].beats[0],
    hp: MAX_HP,
    purse: STARTING_PURSE,
    purseOnArrival: STARTING_PURSE,
    pouch: STARTING_POUCH,
    pouchOnArrival: STARTING_POUCH,
    perks: [],
    acts: {},
    deeds: {},
    marks: [],
    rounds: [],
    figures: { ticks: 0, alarms: 0, hpLost: 0, falls: 0, clues: 0, win: 0, draw: 0, loss: 0 },
  };
}

export function rivalPouchOf(journey: Journey): Pouch {
  return journey.rivalPouch ?? (journey.night === 1 ? chapterOf(journey).pouch : FULL_POUCH);
}

/** Draws from one of the run's many streams. A stream does not depend on earlier draws. */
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
  for (const name of Object.keys(more) as (keyof Figures)[]) {
    figures[name] = Math.max(0, (figures[name] ?? 0) + (more[name] ?? 0));
  }
  return { ...journey, figures };
}

function goTo(journey: Journey, beat: Journey['beat']): Journey {
  const left = { underway: undefined, carried: undefined, mayRetry: undefined };
  return { ...journey, ...left, beat, step: journey.step + 1 };
}

function enterNextDistrict(journey: Journey): Journey {
  const district = journey.district + 1;
  const { hp } = heal({ hp: journey.hp, dead: false }, REST_HP);
  const purse = journey.purse + MATCH_PRIZE;
  const pouch = withEachShape(journey.pouch);
  const kept = { purseOnArrival: purse, pouchOnArrival: pouch };
  const wasToppedUp = shapesIn(pouch).length > shapesIn(journey.pouch).length;
  const arrived = { ...journey, ...ARRIVAL, ...kept, district, hp, purse, pouch, wasToppedUp };
  return goTo(arrived, legOf(arrived).beats[0]);
}

/** The story does not make a newcomer cross a street again for failing at something else. */
function fall(journey: Journey): Journey {
  const { night, beat } = journey;
  const mayRetry = night === 1 && (beat === 'defence' || beat === 'match') ? beat : undefined;
  return { ...goTo(journey, fallsLeft(journey) > 0 ? 'fallen' : 'dark'), mayRetry };
}

/** Leaves the current beat. Only this, `rise` and `retry` move a run along the route. */
export function goOn(journey: Journey, verdict: Verdict = 'onward'): Journey {
  if (verdict === 'again') return goTo(journey, journey.beat);
  if (verdict === 'fallen') return fall(count(journey, { falls: 1 }));
  const { beats } = legOf(journey);
  const next = beats[beats.findIndex((beat) => beat === journey.beat) + 1];
  if (next) return goTo(journey, next);
  return journey.district < ROUTE.length - 1 ? enterNextDistrict(journey) : goTo(journey, 'dawn');
}

/**
 * Starts the district again after a fall, without its reward. The player gets up with full HP, so
 * that a district entered with very little can still be won. Its race is run again and its market
 * opens again, so the race's win and the charm bought there are both lost.
 */
export function rise(journey: Journey): Journey {
  const { purseOnArrival: purse, pouchOnArrival: pouch } = journey;
  const perks = journey.perks.filter((perk) => perk !== journey.bought);
  const undone = journey.wasFirst ? count(journey, { races: -1 }) : journey;
  return goTo(
    { ...undone, ...ARRIVAL, retrying: true, hp: MAX_HP, purse, pouch, perks },
    firstGameOf(legOf(journey)),
  );
}

/** Gets up with full HP in the beat of the fall, and keeps all that the district has brought. */
export function retry(journey: Journey): Journey {
  return journey.mayRetry ? goTo({ ...journey, hp: MAX_HP }, journey.mayRetry) : journey;
}
