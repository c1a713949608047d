import { Client, type Room } from 'colyseus.js';
import type { Trouble } from '../model/connectionMachine';
import { CLOSINGS, MESSAGE_TYPE, type Closing, type FromRoom } from '../model/protocol';
import type { Connection, ConnectionListener, Request } from './connection';

const REASONS = new Map<unknown, Closing>([
  ...Object.entries(CLOSINGS).map(([why, code]) => [code, why as Closing] as const),
  // These are the WebSocket's and Colyseus's own.
  [1009, 'tooLarge'],
  [4212, 'missing'],
  [4214, 'expired'],
]);

function enter(client: Client, request: Request): Promise<Room> {
  if (request.to === 'host') return client.create(request.kind, request.greeting);
  if (request.to === 'join') return client.joinById(request.code, request.greeting);
  return client.reconnect(request.token);
}

function connectionTo(room: Room): Connection {
  const early: ((listener: ConnectionListener) => void)[] = [];
  let tell = (news: (listener: ConnectionListener) => void): void => void early.push(news);
  room.onMessage(MESSAGE_TYPE, (message: FromRoom) => tell(({ hear }) => hear(message)));
  room.onLeave((code) => tell(({ closed }) => closed(REASONS.get(code))));
  return {
    code: room.roomId,
    token: room.reconnectionToken,
    listen(listener) {
      tell = (news) => news(listener);
      early.splice(0).forEach(tell);
    },
    send(message) {
      if (room.connection.isOpen) room.send(MESSAGE_TYPE, message);
    },
    leave: () => void room.leave(room.connection.isOpen),
    hangUp: () => void room.leave(false),
  };
}

/** The only code on the page that knows of Colyseus. */
export async function connect(server: URL, request: Request): Promise<Connection | Trouble> {
  try {
    return connectionTo(await enter(new Client(server.href), request));
  } catch (error) {
    return (error instanceof Error && 'code' in error && REASONS.get(error.code)) || 'gone';
  }
}
