import type { Trouble } from '../model/connectionMachine';
import type { FromRoom, Greeting, RoomKind, ToRoom } from '../model/protocol';

export type Request =
  | { to: 'host'; kind: RoomKind; greeting: Greeting }
  | { to: 'join'; code: string; greeting: Greeting }
  | { to: 'return'; token: string };

export interface ConnectionListener {
  hear: (message: FromRoom) => void;
  closed: (why: Trouble | undefined) => void;
}

/** One socket to a room. */
export interface Connection {
  code: string;
  /** Takes this seat back after a drop. */
  token: string;
  /** Also hands over whatever came before it was called. */
  listen: (listener: ConnectionListener) => void;
  send: (message: ToRoom) => void;
  /** Frees the place. */
  leave: () => void;
  /** Closes the socket, and the room keeps the place. */
  hangUp: () => void;
}
