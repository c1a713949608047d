import type { ModeInput } from '../engine/game';
import type { Recorded, ReplayRules } from '../launcher/replayRules';
import type { SavedRecord } from '../saves/record';
import { replay } from './adventureReplay';
import { progressAfter } from './keepProgress';
import type { adventureMachine, AdventureSetup } from './model/adventureMachine';
import type { Journey } from './model/journey';
import type { Night } from './nightNames';
import {
  isOver,
  isSameDeal,
  isUnbegun,
  maySave,
  unfinishedRun,
  withSlotFor,
  type AdventureSave,
} from './save';
import { tonightsSeed } from './tonight';

type Input = ModeInput<AdventureSetup, Journey>;

export interface Stores {
  adventure: SavedRecord<AdventureSave>;
  notices: { add: (problem: string) => void };
}

/** What the address asks for. `code` is a replay to beat, whose seed and night are in the input. */
export interface Request {
  seed?: number | undefined;
  night?: Night | undefined;
  code?: string | undefined;
}

const STALE =
  'Another tab has taken your adventure further, so this one is not being saved. Reload to catch up.';

const TOO_SOON = "That date's run has not opened yet, so this is today's.";

/** A recording begins again with each beat, so that a reload has little to play back. */
const rules: ReplayRules<typeof adventureMachine> = {
  ...replay,
  opening(before, after) {
    if (!before.matches('changing') || after.matches('changing')) return undefined;
    const { journey, setup } = before.context;
    const start = { setup: { ...setup, replaces: undefined }, events: [] };
    return isUnbegun(journey) ? start : { ...start, resume: journey, isSequel: true };
  },
};

function dealFor(
  input: Input,
  { seed, night = input.setup.night, code }: Request,
  stores: Stores,
): Input {
  const dealt = { ...input, setup: { ...input.setup, night, replaces: undefined } };
  if (night !== 'tonight') return dealt;
  const today = tonightsSeed(new Date());
  const asked = seed === undefined && code === undefined ? today : input.seed;
  if (asked > today) stores.notices.add(TOO_SOON);
  return { ...dealt, seed: Math.min(asked, today) };
}

function resuming({ setup }: Input, resume: Journey): Input {
  const { seed, night, edition } = resume;
  return { setup: { ...setup, night, edition }, seed, resume };
}

/** Tonight's run has only one seed, so to ask for that night is to name it. */
function namesSeed({ seed, night, code }: Request): boolean {
  return seed !== undefined || code !== undefined || night === 'tonight';
}

/** An address with no seed accepts any run of its night. */
function wantsAnother(deal: Input, request: Request, saved: Journey): boolean {
  if (namesSeed(request)) return !isSameDeal(saved, { seed: deal.seed, night: deal.setup.night });
  return request.night !== undefined && request.night !== saved.night;
}

/** An address that names no run is the title's Continue, which may find one in either slot. */
function nightWanted(deal: Input, request: Request, stored: AdventureSave): Night {
  const isContinue = !deal.resume && !namesSeed(request) && request.night === undefined;
  return (isContinue && unfinishedRun(stored)?.night) || deal.setup.night;
}

/**
 * Stores a finished run that was known only from a history entry. It may have had an assist, so it
 * sets no score.
 */
function adopt(run: Journey, { adventure }: Stores): void {
  adventure.update((stored) => ({
    ...withSlotFor(stored, run.night),
    run,
    progress: progressAfter(stored.progress, { run, assisted: true, now: new Date() }),
  }));
}

/** Keeps the run in storage, where it outlasts the tab. */
export const autosave = {
  rules: rules as ReplayRules,
  /** Resumes the stored run, unless the player has asked for another. */
  recall(input: Input, stores: Stores, request: Request): { input: Input } & Recorded {
    const { resume } = input;
    const deal = resume ? resuming(input, resume) : dealFor(input, request, stores);
    const stored = stores.adventure.get();
    const { run: saved, log, earlier } = withSlotFor(stored, nightWanted(deal, request, stored));
    if (!saved && resume && isOver(resume)) adopt(resume, stores);
    // The history entry of a finished run leads back to its ending.
    if (!saved || (resume && isOver(resume))) return { input: deal };
    if (isOver(saved)) {
      // The input is a copy, so that this session's empty log is not kept as the run's replay.
      return { input: resume && isSameDeal(saved, resume) ? resuming(input, { ...saved }) : deal };
    }
    if (resume || !wantsAnother(deal, request, saved)) {
      return { input: resuming(input, saved), log, earlier };
    }
    const replaces = isUnbegun(saved) ? undefined : saved;
    return { input: { ...deal, setup: { ...deal.setup, replaces } } };
  },
  /** Returns whether the run has had an assist, now or on an earlier visit. */
  save(run: Journey, { adventure, notices }: Stores, isAssisted: boolean): boolean {
    adventure.update((before) => {
      const stored = withSlotFor(before, run.night);
      if (!maySave(stored, run)) return before;
      const goesOn = stored.run !== null && isSameDeal(stored.run, run) && !isUnbegun(run);
      const assisted = isAssisted || (goesOn && stored.assisted === true);
      const progress = progressAfter(stored.progress, { run, assisted, now: new Date() });
      return { run, progress, otherSlot: stored.otherSlot, ...(assisted && { assisted }) };
    });
    if (adventure.get().run !== run && !isOver(run)) notices.add(STALE);
    return isAssisted || withSlotFor(adventure.get(), run.night).assisted === true;
  },
  keepLog(run: Journey, recorded: Recorded, { adventure }: Stores, isAssisted: boolean): void {
    const { log, earlier } = recorded;
    adventure.update((before) => {
      const stored = withSlotFor(before, run.night);
      if (stored.run !== run) return before;
      return { ...stored, log, earlier, ...(isAssisted && { assisted: true }) };
    });
  },
};
