import * as v from 'valibot';
import { count, whole } from '../engine/fields';
import { MAX_SEED } from '../engine/chance';
import type { Stored } from '../engine/migrate';
import { matchProgress } from '../modes/duel';
import { defenceProgress } from '../modes/invaders';
import { basket } from '../modes/market';
import { errandProgress } from '../modes/sneak';
import { ledger } from '../modes/wager';
import { deeds, notes, pouch, rounds } from '../rules/fields';
import { MAX_HP } from '../rules/health';
import { CHARM_IDS } from './model/charms/ids';
import type { RecordKind } from '../saves/record';
import { ROUTE } from './model/route';
import { NIGHTS, type Deal, type Night } from './nightNames';
import { charmIds, marks, NO_PROGRESS, progress, type Progress } from './progress';

// The title page loads this file, so it imports only schemas and small constants.

/** The checkpoint of the unfinished beat. Each game has its own field. */
const underway = v.object({
  trail: v.optional(errandProgress),
  basket: v.optional(v.object({ ...basket.entries, perk: v.optional(v.picklist(CHARM_IDS)) })),
  siege: v.optional(defenceProgress),
  rounds: v.optional(matchProgress),
});

/** A run as it stood at the start of a beat, and what has happened in that beat since. */
export const savedRun = v.object({
  seed: whole(0, MAX_SEED),
  night: v.picklist(NIGHTS),
  /** Which street blocks, and how many of the charms, the run draws from, and its newer rules. */
  edition: v.object({ blocks: count, charms: count, stopsAtHints: v.optional(v.boolean()) }),
  /** How many beats have been played. */
  step: count,
  /** An index in the route. */
  district: whole(0, ROUTE.length - 1),
  /** The beat being played, or about to be. A run ends at the `dawn`, or in the `dark` of its last fall. */
  beat: v.picklist([...new Set(ROUTE.flatMap(({ beats }) => beats)), 'fallen', 'dawn', 'dark']),
  underway: v.optional(underway),
  /** While the player is down, the beat that may be played again without its street. */
  mayRetry: v.optional(v.picklist(['defence', 'match'])),
  hp: whole(0, MAX_HP),
  purse: count,
  /** The purse that a fall gives back. */
  purseOnArrival: count,
  pouch,
  /** The pouch that a fall gives back. */
  pouchOnArrival: pouch,
  /** The rival's pouch, once the hunt has changed it. */
  rivalPouch: v.optional(pouch),
  /** The part of this beat that a release with no pouch saved. It is dropped when the beat ends. */
  carried: v.optional(v.object({ rounds: count })),
  /** The player's charms. Saves call them perks. */
  perks: charmIds,
  /** How many times each charm has acted. */
  acts: v.record(v.picklist(CHARM_IDS), count),
  /** The player's deeds in the latest beat of each game. */
  deeds: v.record(v.picklist(['hunt', 'market', 'defence', 'match']), deeds),
  marks,
  // The fields from here to the ledger start afresh in each district, and after a fall.
  /** True once the player has won the district's race to the platform. */
  wasFirst: v.optional(v.boolean()),
  /** True if the player came into the district without some shape, and was given one. */
  wasToppedUp: v.optional(v.boolean()),
  /** The charm from the district's market. A fall takes it back, as it gives back its price. */
  bought: v.optional(v.picklist(CHARM_IDS)),
  retrying: v.boolean(),
  clues: v.picklist([0, 1, 2]),
  alarms: count,
  unseen: v.boolean(),
  /** The paper wards that the player picked up on the street. The run's charms are `perks`. */
  charms: v.optional(count),
  ledger: v.optional(ledger),
  /** What the player has seen of this district's rival in lost matches. A fall keeps it. */
  notes: v.optional(notes),
  /** The player's latest rounds, which a rival who reads minds has watched. */
  rounds,
  /** Totals for the ending. A fall undoes none of them but its own district's race. */
  figures: v.object({
    ticks: count,
    alarms: count,
    hpLost: count,
    falls: count,
    clues: count,
    win: count,
    draw: count,
    loss: count,
    races: v.optional(count),
    /** The longest chain. */
    chain: v.optional(count),
  }),
});

export type SavedRun = v.InferOutput<typeof savedRun>;

/** A run, with all that is stored about it. */
interface Slot {
  run: SavedRun | null;
  /** The recording of the beat, as a replay's code. It goes on from `run` to the very tick. */
  log?: string | undefined;
  /** The recording of the beats before that one. With `log` it makes the run's replay. */
  earlier?: string | undefined;
  /** True if some of the run was played with an assist. */
  assisted?: boolean | undefined;
}

/** Tonight's run and the numbered nights have a slot each. The record itself is the last one saved. */
export interface AdventureSave extends Slot {
  progress: Progress;
  otherSlot?: Slot | undefined;
}

const slot = v.object({
  run: v.nullable(savedRun),
  log: v.optional(v.string()),
  earlier: v.optional(v.string()),
  assisted: v.optional(v.boolean()),
});

const firstRun = v.looseObject({
  underway: v.optional(v.object({ rounds: v.optional(v.array(v.unknown())) })),
});

/** A migration's result never changes, so this does not follow the pouch of a new run. */
const FIRST_POUCH = { rock: 2, paper: 2, scissors: 2 };

/** Version 1 had no pouch. A beat that it had begun is finished where it stood. */
function withPouch(run: unknown): unknown {
  if (!v.is(firstRun, run) || 'pouch' in run) return run;
  const carried = run.underway && { carried: { rounds: run.underway.rounds?.length ?? 0 } };
  return { ...run, pouch: FIRST_POUCH, pouchOnArrival: FIRST_POUCH, ...carried };
}

/** The log is dropped, because the rules with a pouch would play it differently. */
function givePouch(stored: Stored): Stored {
  const { run, log: _, ...rest } = stored;
  return { ...rest, run: withPouch(run) };
}

/** Versions 1 and 2 had only night 1. Like `FIRST_POUCH`, these values must never change. */
function withNight(run: unknown): unknown {
  if (!v.is(v.looseObject({}), run) || 'night' in run) return run;
  return { ...run, night: 1, edition: { blocks: 1, charms: 24 }, acts: {}, deeds: {}, marks: [] };
}

const storedRun = v.object({ beat: v.string(), perks: charmIds });

/** The stored run is all that is known of the player's past. Its log goes, as in `givePouch`. */
function giveProgress(stored: Stored): Stored {
  const { run, log: _, ...rest } = stored;
  const { beat, perks } = v.is(storedRun, run) ? run : { beat: undefined, perks: [] };
  const dawns = beat === 'dawn' ? { 1: 0 } : {};
  return { ...rest, run: withNight(run), progress: { dawns, found: perks } };
}

/**
 * All games' bookmarks share one version number, so a run in one is migrated by the fields that it
 * has.
 */
export function upToDate(run: unknown): unknown {
  return withNight(withPouch(run));
}

export const ADVENTURE: RecordKind<AdventureSave> = {
  key: 'adventure',
  label: 'adventure',
  initial: { run: null, progress: NO_PROGRESS },
  migrations: [givePouch, giveProgress],
  schema: v.object({ ...slot.entries, progress, otherSlot: v.optional(slot) }),
};

export function isOver(run: SavedRun): run is SavedRun & { beat: 'dawn' | 'dark' } {
  return run.beat === 'dawn' || run.beat === 'dark';
}

/** The same save, with the slot that this night uses in front. */
export function withSlotFor(save: AdventureSave, night: Night): AdventureSave {
  const { progress: kept, otherSlot = { run: null }, ...front } = save;
  if (!front.run || (front.run.night === 'tonight') === (night === 'tonight')) return save;
  return { ...otherSlot, progress: kept, otherSlot: front };
}

/** The run that Continue opens. Tonight's run has a button of its own, so the other comes first. */
export function unfinishedRun(save: AdventureSave): SavedRun | null {
  const runs = [withSlotFor(save, 1).run, withSlotFor(save, 'tonight').run];
  return runs.find((run) => run && !isOver(run)) ?? null;
}

export function isSameDeal(one: Deal, other: Deal): boolean {
  return one.seed === other.seed && one.night === other.night;
}

export function isUnbegun({ step, underway: sofar }: SavedRun): boolean {
  return step === 0 && !sofar;
}

/**
 * Whether a checkpoint may take the stored run's place. A stale tab may not: its run is behind the
 * stored one, or has been replaced. A new run may, because the player was asked before it began.
 */
export function maySave({ run: stored }: AdventureSave, run: SavedRun): boolean {
  if (!stored) return true;
  if (!isSameDeal(stored, run)) return isUnbegun(run) || isOver(stored);
  if (run.step !== stored.step) return run.step > stored.step || (isUnbegun(run) && isOver(stored));
  // Two tabs that took different charms are at the same step, and the first choice stands.
  return run.figures.ticks >= stored.figures.ticks && run.perks.join() === stored.perks.join();
}
