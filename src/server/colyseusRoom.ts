import { randomUUID } from 'node:crypto';
import { Protocol, Room as BaseRoom, type Client, type ClientPrivate } from '@colyseus/core';
import { TICKS_PER_SECOND } from '../engine/ticks';
import { CLOSINGS, type Closing, type RoomKind } from '../online/model/protocol';
import type { Room } from '../online/model/room';
import { openConnection, type Connection } from './connection';
import { readMessage } from './messageBytes';
import { describeFault, TurnedAway } from './refusals';
import type { Settings } from './settings';

/** How long a new room waits for its host's socket. */
const HOST_TICKS = 15 * TICKS_PER_SECOND;
/** Two tabs with one token would take the seat from each other for ever. The newer one keeps it. */
const TAKEOVER_LIMIT = { takeovers: 3, ticks: 10 * TICKS_PER_SECOND };

export interface Opening {
  code: string;
  kind: RoomKind;
  settings: Settings;
  onOpen: (room: ColyseusRoom) => void;
  onClose: () => void;
}

/** What a reserved seat is for: a newcomer, or a member who is coming back. */
export type Ticket = { name: string } | { token: string };

/**
 * Joins a pure room to Colyseus's sockets. A member's key is also their token, and never changes.
 * Colyseus's own reconnection waits until it sees the old socket die, and changes the token in a
 * message that a bad network can lose.
 */
export class ColyseusRoom extends BaseRoom<object, unknown, string> {
  // The pure room says when it is over, and there is no Colyseus state to patch.
  override autoDispose = false;
  override patchRate = 0;

  #opening!: Opening;
  /** Undefined once it has closed. */
  #room: Room | undefined;
  #ticks = 0;
  /** Every member, with the ticks at which a new socket took the place of a live one. */
  readonly #members = new Map<string, number[]>();
  readonly #connections = new Map<string, Connection>();

  override onCreate({ opening }: { opening: Opening }): void {
    const { code, kind, settings } = opening;
    this.#opening = opening;
    this.roomId = code;
    this.#room = settings.createRoom(code, kind, {
      secret: settings.secret,
      send: (key, message) => this.#connections.get(key)?.send(message),
      dismiss: (key, why) => this.#forget(key, why),
      close: (why) => this.end(why),
    });
    opening.onOpen(this);
  }

  /** Other processes call this by name. */
  holds(token: string): boolean {
    return this.#members.has(token);
  }

  override onJoin(client: Client, ticket: Ticket): void {
    const why =
      'token' in ticket ? this.#readmit(client, ticket.token) : this.#admit(client, ticket.name);
    if (!this.#room) throw new TurnedAway('missing');
    if (why) throw new TurnedAway(why);
  }

  override onLeave(client: Client, isConsented?: boolean): void {
    const key = client.reconnectionToken;
    if (this.#connections.get(key)?.client !== client) return;
    if (isConsented) this.#remove(key);
    else this.#drop(key);
  }

  override onBeforeShutdown(): void {
    this.end('restarting');
  }

  advance(ticks: number): void {
    this.#ticks += ticks;
    for (const [key, connection] of this.#connections)
      if (!connection.advance(ticks)) this.#drop(key);
    this.#run((room) => room.advance(ticks));
    if (this.#members.size === 0 && this.#ticks >= HOST_TICKS) this.end();
  }

  end(why?: Closing): void {
    if (!this.#room) return;
    this.#room = undefined;
    this.#connections.clear();
    this.#members.clear();
    // Colyseus would keep the room, and hold up a shutdown, until each reserved seat had expired.
    for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
    this.reservedSeats = {};
    this.#opening.onClose();
    void this.disconnect(why && CLOSINGS[why]);
  }

  /** Colyseus sees only its own two signals, since one unknown type could end the process. */
  protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
    const key = client.reconnectionToken;
    const connection = this.#connections.get(key);
    if (connection?.client !== client || !connection.hear()) return;
    if (bytes[0] === Protocol.JOIN_ROOM || bytes[0] === Protocol.LEAVE_ROOM) {
      return super._onMessage(client, bytes);
    }
    const read = readMessage(bytes);
    if (read) this.#run((room) => room.receive(key, read.message));
    else connection.send({ type: 'refused', reason: 'That is not a message of this game.' });
  }

  #admit(client: Client, name: string): Closing | undefined {
    const key = randomUUID();
    this.#members.set(key, []);
    this.#connect(client, key);
    const why = this.#run((room) => room.join(key, name));
    if (why) {
      this.#members.delete(key);
      this.#connections.delete(key);
    }
    return why;
  }

  #readmit(client: Client, key: string): Closing | undefined {
    const old = this.#connections.get(key);
    const takeovers = this.#members
      .get(key)
      ?.filter((tick) => this.#ticks - tick < TAKEOVER_LIMIT.ticks);
    if (old && takeovers) {
      this.#members.set(key, [...takeovers, this.#ticks]);
      this.#drop(key, takeovers.length + 1 >= TAKEOVER_LIMIT.takeovers ? 'expired' : undefined);
    }
    if (!this.holds(key)) return 'expired';
    this.#connect(client, key);
    this.#run((room) => room.rejoin(key));
    return undefined;
  }

  #connect(client: Client, key: string): void {
    client.reconnectionToken = key;
    const connection = openConnection(client, this.#opening.settings.limits, (why) => {
      if (this.#connections.get(key) === connection) this.#remove(key, why);
    });
    this.#connections.set(key, connection);
  }

  #drop(key: string, why?: Closing): void {
    const connection = this.#connections.get(key);
    this.#connections.delete(key);
    if (why) connection?.close(why);
    else connection?.cut();
    this.#run((room) => room.drop(key));
  }

  #remove(key: string, why?: Closing): void {
    this.#forget(key, why);
    this.#run((room) => room.leave(key));
  }

  #forget(key: string, why?: Closing): void {
    this.#connections.get(key)?.close(why);
    this.#connections.delete(key);
    this.#members.delete(key);
  }

  /** Every call on the pure room comes through here, so that a fault ends this room alone. */
  #run<Result>(call: (room: Room) => Result): Result | undefined {
    try {
      return this.#room && call(this.#room);
    } catch (error) {
      this.#opening.settings.report(`Room ${this.roomId} was closed: ${describeFault(error)}`);
      this.end('fault');
      return undefined;
    }
  }
}
