import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { changesOf, changesOfGuards, isTickTimer, type StateChange } from './changes';
import { nameOfEvent } from './names';
import { preview } from './preview';

/** An event and what came of it. It holds only text, so it keeps no game in memory. */
export interface Entry {
  id: number;
  /** An event outside a game has none. */
  tick: number | undefined;
  /** The last machine that it was handed to. */
  subject: string;
  event: string;
  seat: number | undefined;
  payload: string;
  /** That machine had no transition for it. */
  isIgnored: boolean;
  changes: readonly StateChange[];
  /** How many times it came in a row. */
  count: number;
}

export interface Timeline {
  /** Takes what XState reports. Events of the type `latestOnly` share a row, whatever they carry. */
  hear: (seen: InspectionEvent, tick: number | undefined, latestOnly?: string) => void;
  /** The newest comes first. The same array comes back until it changes. */
  entries: () => readonly Entry[];
  /** What the latest event that changed a subject did to it. */
  lastChanges: (subject: string) => readonly StateChange[] | undefined;
  /** Forgets the last changes of all other subjects, whose names may be used again. */
  keepOnly: (subjects: readonly string[]) => void;
  /** How many changes of state there have been. */
  changeCount: () => number;
  clear: () => void;
}

export const MOST_ENTRIES = 300;

/** The event being handled. It may take several steps, in a machine and then in one inside it. */
interface Current {
  event: AnyEventObject;
  entry: Entry;
  /** The list as it was before this event. */
  earlier: readonly Entry[];
  actor?: AnyActorRef;
  snapshot?: AnyMachineSnapshot;
}

function payloadOf({ type: _type, seat: _seat, actorId: _id, ...rest }: AnyEventObject): string {
  return Object.keys(rest).length > 0 ? preview(rest) : '';
}

function withEntry(entries: readonly Entry[], entry: Entry, latestOnly?: string): Entry[] {
  const [last, ...older] = entries;
  const fields = ['subject', 'event', 'seat', 'isIgnored'] as const;
  const isRepeat =
    last !== undefined &&
    last.changes.length + entry.changes.length === 0 &&
    fields.every((field) => last[field] === entry[field]) &&
    (last.payload === entry.payload || entry.event === latestOnly);
  if (isRepeat) return [{ ...entry, id: last.id, count: last.count + 1 }, ...older];
  return [entry, ...entries.slice(0, MOST_ENTRIES - 1)];
}

export function createTimeline(): Timeline {
  const lastChanges = new Map<string, readonly StateChange[]>();
  let entries: readonly Entry[] = [];
  let current: Current | undefined;
  let lastId = 0;
  let changeCount = 0;

  function begin(event: AnyEventObject, tick: number | undefined): Current {
    lastId += 1;
    const about = { event: nameOfEvent(event.type), seat: event.seat, payload: payloadOf(event) };
    const outcome = { subject: '', isIgnored: false, changes: [], count: 1 };
    return { event, entry: { id: lastId, tick, ...about, ...outcome }, earlier: entries };
  }

  return {
    hear(seen, tick, latestOnly) {
      if (seen.type !== '@xstate.microstep' || seen.event.type === 'xstate.stop') return;
      const { event, _transitions: transitions } = seen;
      const [actor, snapshot] = [seen.actorRef as AnyActorRef, seen.snapshot as AnyMachineSnapshot];
      const subject = snapshot.machine.id;
      const own = changesOf(subject, transitions);
      // A machine that starts does so in the middle of its parent's event, and gets no row.
      if (event.type === 'xstate.init') return void lastChanges.set(subject, own);

      if (current?.event !== event || current.entry.tick !== tick) current = begin(event, tick);
      // An actor keeps its old snapshot until the event's last step.
      const before = (current.actor === actor && current.snapshot) || actor.getSnapshot();
      const fresh = [...own, ...changesOfGuards(before, snapshot)];
      const changes = [...current.entry.changes, ...fresh];
      const isIgnored = transitions.length === 0 && changes.length === 0;
      const entry = { ...current.entry, subject, changes, isIgnored };
      current = { ...current, entry, actor, snapshot };

      changeCount += fresh.length;
      for (const { subject: changed } of fresh) {
        lastChanges.set(
          changed,
          changes.filter((change) => change.subject === changed),
        );
      }
      if (changes.length > 0 || !isTickTimer(event.type)) {
        entries = withEntry(current.earlier, entry, latestOnly);
      }
    },
    entries: () => entries,
    lastChanges: (subject) => lastChanges.get(subject),
    keepOnly(subjects) {
      for (const name of lastChanges.keys()) if (!subjects.includes(name)) lastChanges.delete(name);
    },
    changeCount: () => changeCount,
    clear() {
      entries = [];
      current = undefined;
    },
  };
}
