import type { EventObject } from 'xstate';
import { FRAME_TICKS, MOST_LEAD_TICKS } from '../../launcher/roomScreen';
import { LIMITS } from './limits';
import type { Match } from './match';
import { diff } from './patch';
import type { FromRoom } from './protocol';

interface Move {
  serial: number;
  at: number | undefined;
  /** Missing if it was refused. It still waits its turn, so that acks stay in order. */
  event: EventObject | undefined;
}

/** One connection's state in a match. */
interface Peer {
  seat: number | null;
  /** The view and the ack that the page has. */
  view: unknown;
  sentAck: number;
  ack: number;
  waiting: (Move & { at: number })[];
}

/** Joins connections to a match: their moves go in on time, and frames come out. */
export interface Relay {
  /** Sends the whole view, and starts the connection's serials again. */
  attach: (key: string, seat: number | null) => void;
  /** Moves that were still waiting are applied now, because their player did make them. */
  detach: (key: string) => void;
  play: (key: string, move: Move) => void;
  step: () => void;
  isFrameDue: () => boolean;
  /** Sends nothing to someone for whom nothing has changed. */
  sendFrames: () => void;
}

export function createRelay(match: Match, send: (key: string, message: FromRoom) => void): Relay {
  const peers = new Map<string, Peer>();
  let [framedAt, framedChanges] = [match.tick, match.changes];

  function applyNext(peer: Peer): void {
    const move = peer.waiting.shift();
    if (!move) return;
    if (move.event && peer.seat !== null) match.send(peer.seat, move.event);
    peer.ack = move.serial;
  }

  function applyDue(peer: Peer): void {
    while (peer.waiting[0] && peer.waiting[0].at <= match.tick) applyNext(peer);
  }

  function sendFrames(): void {
    const hasChanged = framedChanges !== match.changes;
    const cues = match.cues.size > 0 ? [...match.cues] : undefined;
    let watched: unknown;
    match.cues.clear();
    // Frames keep to every third tick, however the ticks are handed out.
    framedAt = match.tick - (match.tick % FRAME_TICKS);
    framedChanges = match.changes;

    for (const [key, peer] of peers) {
      const { seat, ack, view: before } = peer;
      if (hasChanged) {
        peer.view = seat === null ? (watched ??= match.viewFor(null)) : match.viewFor(seat);
      }
      const patch = diff(before, peer.view);
      if (patch === undefined && !cues && ack === peer.sentAck) continue;
      peer.sentAck = ack;
      const frame: FromRoom = { type: 'frame', tick: match.tick, ack };
      if (patch !== undefined) frame.patch = patch;
      if (cues) frame.cues = cues;
      send(key, frame);
    }
  }

  return {
    attach(key, seat) {
      const view = match.viewFor(seat);
      peers.set(key, { seat, view, ack: 0, sentAck: 0, waiting: [] });
      send(key, { type: 'match', seat, tick: match.tick, view });
    },
    detach(key) {
      const peer = peers.get(key);
      peers.delete(key);
      while (peer?.waiting.length) applyNext(peer);
    },
    play(key, move) {
      const peer = peers.get(key);
      if (!peer) return;
      // A page runs too far ahead when the server has stalled, which is not the player's fault.
      peer.waiting.push({ ...move, at: Math.min(move.at ?? 0, match.tick + MOST_LEAD_TICKS) });
      if (peer.waiting.length > LIMITS.waitingEvents) applyNext(peer);
      applyDue(peer);
    },
    step() {
      match.step();
      peers.forEach(applyDue);
    },
    isFrameDue: () => match.tick - framedAt >= FRAME_TICKS,
    sendFrames,
  };
}
