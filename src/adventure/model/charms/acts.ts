import type { CharmId } from './ids';
import type { Deeds } from '../../../rules/deeds';
import type { Journey } from '../journey';
import type { GameBeat } from '../twist';
import type { Charm } from './charm';
import { charmWith } from './table';

/** How many times each charm has acted in the run. The screen flashes a charm when this rises. */
export type Acts = Journey['acts'];

/** The player's charms, less those whose `when` condition is not met yet. */
export function charmsAtWork(journey: Journey): Charm[] {
  return journey.perks.map(charmWith).filter(({ when }) => when?.(journey) ?? true);
}

function withActs(acts: Acts, id: CharmId, times: number): Acts {
  return times > 0 ? { ...acts, [id]: (acts[id] ?? 0) + times } : acts;
}

/** How often each charm has acted in the run, counting the current beat and its deeds so far. */
export function actsDuring(journey: Journey, beat: GameBeat, deeds: Deeds): Acts {
  return charmsAtWork(journey).reduce((acts, charm) => {
    const deed = charm.actsAt?.[beat];
    return withActs(acts, charm.id, deed ? (deeds[deed] ?? 0) : Number(beat in charm));
  }, journey.acts);
}

/** Adds what the player's charms give at the end of a beat. */
export function withGifts(journey: Journey, beat: GameBeat): Journey {
  return charmsAtWork(journey).reduce((run, { id, after }) => {
    const gift = after?.[beat]?.(run);
    return gift ? { ...run, ...gift, acts: withActs(run.acts, id, 1) } : run;
  }, journey);
}

/** A reward's charm survives a fall, so it also changes the pouch that a fall restores. */
export function withCharm(journey: Journey, id: CharmId): Journey {
  const { perks, pouch, pouchOnArrival } = journey;
  const { onTaking } = charmWith(id);
  return {
    ...journey,
    perks: [...perks, id],
    ...(onTaking && { pouch: onTaking(pouch), pouchOnArrival: onTaking(pouchOnArrival) }),
  };
}
