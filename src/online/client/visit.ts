import { createActor } from 'xstate';
import { createClock } from '../../engine/clock';
import { createStore, type Store } from '../../engine/store';
import { TICKS_PER_SECOND, ticksToMs } from '../../engine/ticks';
import { connectionMachine, type Trouble } from '../model/connectionMachine';
import { LIMITS } from '../model/limits';
import { PROTOCOL, type RoomKind, type ToRoom } from '../model/protocol';
import { createInbox, type RoomNews } from './inbox';
import { keepSeat, readSeat, vacateSeat } from './keptSeat';
import type { Connection, Request } from './connection';
import { network } from './network';
import { askOtherTabs } from './otherTabs';

const PULSE_TICKS = TICKS_PER_SECOND / 4;

export type VisitStatus =
  | { is: 'connecting' | 'joined' | 'left' }
  | { is: 'retrying'; isOffline: boolean; secondsLeft: number }
  | { is: 'closed'; why: Trouble };

/** One stay in one room, over as many connections as it takes. */
export interface Visit extends RoomNews {
  /** Tells one visit from the next. */
  id: number;
  /** A host has none until the room is open. */
  code: () => string | undefined;
  status: Store<VisitStatus>;
  /** Does nothing while the page is cut off. */
  send: (message: ToRoom) => void;
  /** Frees the place. */
  leave: () => void;
  /** Ends the visit, but the room and the tab keep the seat for a while. */
  stepAway: () => void;
}

let lastId = 0;

export type Destination = { kind: RoomKind } | { code: string };

/** Hosts or joins a room, or takes back the seat that this tab has in it. */
export function startVisit(destination: Destination, name: string): Visit {
  // A separate clock, because the page's stops in a hidden tab and the connection must not.
  const clock = createClock();
  const inbox = createInbox(network.now);
  const status = createStore<VisitStatus>({ is: 'connecting' });
  const asked = 'code' in destination ? destination.code : undefined;
  const stored = readSeat();
  let seat = stored?.code === asked ? stored : undefined;
  let connection: Connection | undefined;
  let cutOffAt = 0;
  let keepsSeat = false;
  let tabs = seat && askOtherTabs(seat.id);

  function request(): Request {
    const greeting = { protocol: PROTOCOL, name };
    if (seat) return { to: 'return', token: seat.token };
    return 'kind' in destination
      ? { to: 'host', kind: destination.kind, greeting }
      : { to: 'join', code: destination.code, greeting };
  }

  async function dial(): Promise<void> {
    const answer = await (tabs?.haveSeat()
      ? Promise.resolve('taken' as const)
      : network.dial(request()));
    const snapshot = actor.getSnapshot();
    if (typeof answer === 'string') {
      const why = seat && answer === 'missing' ? 'ended' : answer;
      if (snapshot.status === 'active') actor.send({ type: 'failed', why });
    } else if (snapshot.status === 'active') adopt(answer);
    else if (keepsSeat) answer.hangUp();
    else answer.leave();
  }

  /** A slow attempt may get through after a later one, and the room gives the seat to the last. */
  function adopt(opened: Connection): void {
    release('hangUp');
    connection = opened;
    seat = { id: seat?.id ?? String(Math.random()), code: opened.code, token: opened.token };
    keepSeat({ ...seat, replay: readSeat()?.replay });
    tabs ??= askOtherTabs(seat.id);
    tabs.claim();
    const take = inbox.open((message) => connection === opened && opened.send(message));
    actor.send({ type: 'opened' });
    opened.listen({
      hear(message) {
        if (connection !== opened) return;
        actor.send({ type: 'heard' });
        take(message);
      },
      closed(why) {
        if (connection !== opened) return;
        connection = undefined;
        actor.send(why ? { type: 'dismissed', why } : { type: 'lost' });
      },
    });
  }

  function release(how: 'leave' | 'hangUp'): void {
    const last = connection;
    connection = undefined;
    last?.[how]();
  }

  const actions = {
    dial: () => void dial(),
    beat: () => connection?.send({ type: 'beat', sentAt: network.now() }),
    hangUp: () => release('hangUp'),
  };
  const keptToken = seat?.isVacant ? 'own' : 'copied';
  const actor = createActor(connectionMachine.provide({ actions }), {
    clock,
    input: { token: seat ? keptToken : 'none' },
  });

  function statusNow(): VisitStatus {
    const snapshot = actor.getSnapshot();
    const { trouble } = snapshot.context;
    if (snapshot.matches('closed')) return { is: 'closed', why: trouble };
    if (snapshot.matches('left')) return { is: 'left' };
    if (!snapshot.matches('retrying')) return { is: connection ? 'joined' : 'connecting' };
    if (status.get().is !== 'retrying') cutOffAt = clock.now();
    const passed = Math.floor((clock.now() - cutOffAt) / TICKS_PER_SECOND);
    const secondsLeft = Math.max(0, LIMITS.keptSeconds - passed);
    return { is: 'retrying', isOffline: trouble === 'offline', secondsLeft };
  }

  function publish(): void {
    const next = statusNow();
    if (JSON.stringify(next) !== JSON.stringify(status.get())) status.set(next);
  }

  const stopPulse = network.startPulse(ticksToMs(PULSE_TICKS), () => {
    clock.advance(PULSE_TICKS);
    if (clock.now() % TICKS_PER_SECOND === 0) inbox.passSecond();
    publish();
  });

  actor.subscribe((snapshot) => {
    if (snapshot.status === 'done') {
      stopPulse();
      tabs?.close();
      window.removeEventListener('pagehide', vacateSeat);
      release(keepsSeat ? 'hangUp' : 'leave');
      if (keepsSeat) vacateSeat();
      else if (seat) keepSeat(undefined);
    }
    publish();
  });
  window.addEventListener('pagehide', vacateSeat);
  actor.start();

  function leave(): void {
    if (actor.getSnapshot().status === 'active') actor.send({ type: 'leave' });
  }

  lastId += 1;
  return {
    ...inbox.news,
    id: lastId,
    code: () => seat?.code ?? asked,
    status,
    send: (message) => connection?.send(message),
    leave,
    stepAway() {
      keepsSeat = true;
      leave();
    },
  };
}
