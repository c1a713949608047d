import { createStore, type Store } from '../../engine/store';
import { keepSeat, readSeat } from '../../online/client/keptSeat';
import { startVisit, type Destination, type Visit } from '../../online/client/visit';
import { isRematchDue } from '../../online/view/roomParts';
import type { App } from '../createApp';

const NAME_KEY = 'name';

/** The app's one visit to a room. It outlasts the room's scene while its replay is watched. */
export interface Rooms {
  visit: Store<Visit | undefined>;
  enter: (destination: Destination) => Visit;
  /** Enters a room, unless the page is already in it. */
  stayIn: (code: string) => void;
  rename: (name: string) => void;
}

function connectRooms({ actor, go, settings, store, signal, roomOnShow }: App): Rooms {
  const visit = createStore<Visit | undefined>(undefined);
  let replay = readSeat()?.replay;
  let destination = actor.getSnapshot().context.destination;
  /**
   * True once the player has gone elsewhere, though the room is still on screen behind the curtain.
   */
  let hasLeft = false;
  let chosenName: string | undefined;

  function nameNow(): string {
    try {
      // The stored name is limited in length, so that the request to join stays small.
      return chosenName ?? store.read(NAME_KEY)?.slice(0, 100) ?? '';
    } catch {
      return '';
    }
  }

  function rename(name: string): void {
    chosenName = name;
    visit.get()?.send({ type: 'rename', name });
    try {
      store.write(NAME_KEY, name);
    } catch {
      // Storage refused the name, so it lasts only as long as the page.
    }
  }

  function watch(code: string): void {
    if (destination.name !== 'room') return;
    const seat = readSeat();
    replay = code;
    if (seat) keepSeat({ ...seat, replay });
    go({ name: 'replay', code, room: destination.code });
  }

  function enter(to: Destination): Visit {
    visit.get()?.leave();
    hasLeft = false;
    const entered = startVisit(to, nameNow());
    entered.onReplay(watch);
    if ('kind' in to && to.kind === 'duel') {
      // A new duel starts from its host's own time setting.
      const stop = entered.room.subscribe(() => {
        stop();
        entered.send({ type: 'options', options: { shakeMs: settings.get().shakeMs } });
      });
    }
    entered.room.subscribe(() => {
      const room = entered.room.get();
      if (!room) return;
      // The room's screen starts a rematch, but it is not shown while the host watches the replay.
      const isAway = destination.name === 'replay' && !roomOnShow.get();
      if (isAway && isRematchDue(room)) entered.send({ type: 'start' });
      const isCalledBack = destination.name === 'replay' && room.phase === 'playing';
      if (destination.name === 'online' || isCalledBack) go({ name: 'room', code: room.code });
    });
    visit.set(entered);
    return entered;
  }

  actor.subscribe(({ context }) => {
    if (context.destination === destination) return;
    destination = context.destination;
    const current = visit.get();
    if (destination.name === 'room' && destination.code === current?.code()) return;
    if (destination.name === 'replay' && destination.code === replay) return;
    hasLeft = true;
    // Back may be an accident, so a seat in a match is kept for Forward to return to.
    if (current?.room.get()?.phase === 'playing') current.stepAway();
    else current?.leave();
  });
  signal.addEventListener('abort', () => visit.get()?.stepAway());

  function stayIn(code: string): void {
    if (hasLeft || visit.get()?.code() !== code) enter({ code });
  }

  return { visit, enter, stayIn, rename };
}

const connected = new WeakMap<App, Rooms>();

export function roomsOf(app: App): Rooms {
  const rooms = connected.get(app) ?? connectRooms(app);
  connected.set(app, rooms);
  return rooms;
}
