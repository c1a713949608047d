import * as v from 'valibot';
import { createActor, type EventObject } from 'xstate';
import { isolate } from '../../engine/isolate';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import type { RoomRules, Secret } from '../../launcher/roomRules';
import { createChatLog, type Line } from './chat';
import { check } from './checks';
import { ROOM_GAMES } from './games';
import { handleMessage, type MessageContext } from './handlers';
import { LIMITS } from './limits';
import { startMatch } from './match';
import { toRoom, type Closing, type FromRoom, type RoomKind } from './protocol';
import { phaseOf, roomMachine, type RoomEvent } from './roomMachine';
import { sharedViewOf } from './roomView';
import { isHere, isHost, nextPlayers, personOf, type Person, type Roster } from './roster';
import { createRelay } from './relay';

/** What a room asks of the server that it runs in. A member is named by a key of the server's. */
export interface RoomHost {
  secret: Secret;
  send: (key: string, message: FromRoom) => void;
  /** The room has already let this member go. */
  dismiss: (key: string, why: Closing) => void;
  /** The room is over: it is idle, or with no `why`, empty. */
  close: (why?: Closing) => void;
}

/** A room, with no network and no clock. If a method throws, the server closes this room alone. */
export interface Room {
  /** Takes a key that is new. Returns why not, if there is no place. */
  join: (key: string, name: string) => Closing | undefined;
  /** Takes anything at all. What is not a `ToRoom`, or not this member's to send, is refused. */
  receive: (key: string, message: unknown) => void;
  /** The connection is lost. The place is kept until `rejoin`, or until the room dismisses it. */
  drop: (key: string) => void;
  rejoin: (key: string) => void;
  leave: (key: string) => void;
  /** Lets ticks pass, sixty to a second, and sends the frames that are due. */
  advance: (ticks: number) => void;
}

const MINUTE = 60 * TICKS_PER_SECOND;
const KEPT_TICKS = LIMITS.keptSeconds * TICKS_PER_SECOND;
const IDLE_TICKS = LIMITS.idleMinutes * MINUTE;

export function createRoom(
  code: string,
  kind: RoomKind,
  host: RoomHost,
  rules: RoomRules = ROOM_GAMES[kind],
): Room {
  const input = {
    seats: rules.game.seats.max,
    whyNotYet: (people: number, options: unknown) => rules.whyNotYet(people, options),
    options: v.parse(rules.options, {}),
  };
  const actor = createActor(roomMachine, { input });
  const log = createChatLog();
  const spoke = new Map<string, number[]>();
  let roster: Roster = actor.getSnapshot().context;
  let current: MessageContext['current'];
  let isClosed = false;
  let now = 0;
  // A room that its host never reaches is not kept for long.
  let idleAt = KEPT_TICKS;
  let nextExpiry = Infinity;

  function tell(lines: readonly Line[], only?: string): void {
    const messages = log.add(lines, only === undefined);
    const keys = only === undefined ? roster.people.filter(isHere).map(({ key }) => key) : [only];
    for (const key of keys) host.send(key, { type: 'said', messages });
  }

  const announce = (text: string): void => tell([{ kind: 'news', text }]);

  function begin(): void {
    const names = nextPlayers(roster).map(({ name }) => name);
    const match = startMatch({ rules, names, options: roster.options, secret: host.secret });
    current = { match, relay: createRelay(match, host.send) };
    for (const { key, seat } of roster.people.filter(isHere)) current.relay.attach(key, seat);
  }

  /** Steps the machine, and tells everyone what has come of it. */
  function change(event: RoomEvent): void {
    const before = roster;
    actor.send(event);
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    const phase = phaseOf(snapshot);
    roster = snapshot.context;
    isClosed = phase === 'closed';
    if (phase === 'closed' || phase === 'lobby') current = undefined;
    if (phase === 'closed' || roster === before) return;

    nextExpiry = Math.min(...roster.people.map(({ keptUntil }) => keptUntil ?? Infinity));
    const shared = sharedViewOf(roster, phase, now);
    for (const { key, id } of roster.people.filter(isHere)) {
      host.send(key, { type: 'room', room: { code, kind, you: id, ...shared } });
    }
    if (roster.matches > before.matches) begin();
    if (phase === 'lobby' && roster.verdict && !before.verdict) announce(roster.verdict);
  }

  /** Passes on what the game has said, and ends the match if it has ended. */
  function settle(): void {
    if (!current) return;
    const { match, relay } = current;
    for (let next = match.said.shift(); next; next = match.said.shift()) {
      const { line, seat } = next;
      const sender = roster.people.find((person) => person.seat === seat && isHere(person));
      if (line.kind !== 'help' && line.kind !== 'error') tell([line]);
      else if (sender) tell([line], sender.key);
    }
    if (!match.ending || roster.verdict !== null) return;
    relay.sendFrames();
    change(match.ending);
  }

  function sendFor({ seat }: Person, events: readonly (EventObject | undefined)[]): void {
    if (seat === null) return;
    for (const event of events) if (event) current?.match.send(seat, event);
  }

  function cutOff(person: Person): void {
    current?.relay.detach(person.key);
    sendFor(person, rules.game.letGo ?? []);
  }

  function welcome({ key, seat }: Person): void {
    host.send(key, { type: 'said', messages: log.recent() });
    current?.relay.attach(key, seat);
  }

  function remove(person: Person, news: string, why?: Closing): void {
    const wasHost = isHost(roster, person.key);
    if (isHere(person)) cutOff(person);
    sendFor(person, [rules.abandon]);
    spoke.delete(person.key);
    change({ type: 'leave', key: person.key });
    if (why) host.dismiss(person.key, why);
    const [heir] = roster.people;
    if (!heir) return host.close();
    announce(`${isolate(person.name)} ${news}.`);
    if (wasHost) announce(`${isolate(heir.name)} is now the host.`);
    settle();
  }

  function drop(key: string): void {
    const person = personOf(roster, key);
    if (isClosed || !person || !isHere(person)) return;
    cutOff(person);
    sendFor(person, [rules.away?.gone]);
    change({ type: 'drop', key, keptUntil: now + KEPT_TICKS });
    settle();
  }

  function rejoin(key: string): void {
    // The new connection can come before the old one is known to be lost.
    drop(key);
    const person = personOf(roster, key);
    if (isClosed || !person) return;
    sendFor(person, [rules.away?.back]);
    change({ type: 'rejoin', key });
    welcome(person);
    settle();
  }

  function keepTime(): void {
    while (now >= nextExpiry && !isClosed) {
      const late = roster.people.find(({ keptUntil }) => keptUntil === nextExpiry);
      if (late) remove(late, 'did not come back', 'expired');
    }
    if (isClosed) return;
    if (now === idleAt - MINUTE) announce('This room will close in a minute if nobody uses it.');
    if (now < idleAt) return;
    change({ type: 'idle' });
    host.close(roster.people.length > 0 ? 'idle' : undefined);
  }

  actor.on('refused', ({ key, reason }) => host.send(key, { type: 'refused', reason }));
  // With no listener XState would throw from a timer, and end the process. `change` throws instead.
  actor.subscribe({ error: () => {} });
  actor.start();

  return {
    join(key, name) {
      if (isClosed) return 'missing';
      change({ type: 'join', key, name });
      const person = personOf(roster, key);
      if (!person) return 'full';
      idleAt = now + IDLE_TICKS;
      spoke.set(key, []);
      welcome(person);
      announce(`${isolate(person.name)} joined.`);
      return undefined;
    },
    receive(key, data) {
      const person = personOf(roster, key);
      if (isClosed || !person || !isHere(person)) return;
      const reply = (message: FromRoom): void => host.send(key, message);
      const { value: message, reason: unread } = check(toRoom, data, 'message');
      if (!message) return reply({ type: 'refused', reason: unread });
      if (message.type === 'beat') return reply(message);
      idleAt = now + IDLE_TICKS;
      const from = { person, isHost: isHost(roster, key), spoke: spoke.get(key) ?? [] };
      const reason = handleMessage({ rules, now, current, reply, tell, change, ...from }, message);
      if (reason) reply({ type: 'refused', reason });
      settle();
    },
    drop,
    rejoin,
    leave(key) {
      const person = personOf(roster, key);
      if (person && !isClosed) remove(person, 'left');
    },
    advance(ticks) {
      for (let done = 0; done < ticks && !isClosed; done += 1) {
        now += 1;
        current?.relay.step();
        settle();
        keepTime();
      }
      if (current?.relay.isFrameDue()) current.relay.sendFrames();
    },
  };
}
