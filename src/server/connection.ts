import { ClientState, Protocol, type Client } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { TICKS_PER_SECOND } from '../engine/ticks';
import { CLOSINGS, MESSAGE_TYPE, type Closing, type FromRoom } from '../online/model/protocol';
import type { Limits } from './settings';

/** A network that has stalled hands over all that it held at once. */
const BURST_SECONDS = 2;
/** A page that reads nothing would otherwise have the server keep all that it is sent. */
const MOST_UNSENT_BYTES = 4_000_000;
/** What `ws` closes with when a message passes its `maxPayload`. */
const WS_TOO_LARGE = 1009;

/** One member's socket, with its limits. */
export interface Connection {
  client: Client;
  send: (message: FromRoom) => void;
  /** Counts a message. Returns false if it exceeds the rate limit. */
  hear: () => boolean;
  /** Lets ticks pass. Returns false if the socket has been silent for too long. */
  advance: (ticks: number) => boolean;
  close: (why?: Closing) => void;
  /** Ends the socket without a close frame, which its page treats as a dropped connection. */
  cut: () => void;
}

export function openConnection(
  client: Client,
  limits: Limits,
  onExcess: (why: Closing) => void,
): Connection {
  if (!(client instanceof WebSocketClient)) throw new Error('A room takes only WebSockets.');
  const socket = client.ref;
  const burst = limits.messagesInASecond * BURST_SECONDS;
  let allowance = burst;
  let silentTicks = 0;

  const close = socket.close.bind(socket);
  socket.close = (code, reason) => {
    if (code !== WS_TOO_LARGE) return close(code, reason);
    close(CLOSINGS.tooLarge);
    onExcess('tooLarge');
  };

  function hear(): boolean {
    // Until a page has answered the welcome, all that it is sent waits in memory.
    if (client.state === ClientState.JOINED) silentTicks = 0;
    allowance -= 1;
    if (allowance < 0) onExcess('flood');
    return allowance >= 0;
  }

  return {
    client,
    hear,
    send(message) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else client.send(MESSAGE_TYPE, message);
    },
    advance(ticks) {
      allowance = Math.min(
        burst,
        allowance + (limits.messagesInASecond * ticks) / TICKS_PER_SECOND,
      );
      silentTicks += ticks;
      return silentTicks < limits.silentSeconds * TICKS_PER_SECOND;
    },
    close: (why) => client.leave(why ? CLOSINGS[why] : Protocol.WS_CLOSE_CONSENTED),
    cut: () => socket.terminate(),
  };
}
