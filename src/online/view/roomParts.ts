import type { ReactNode } from 'react';
import type { RoomChat, RoomScreens } from '../../launcher/roomScreen';
import type { Member, RoomView, ToRoom } from '../model/protocol';

/** A game as a room shows it. */
export interface RoomGame extends RoomScreens {
  /** How many can play at once. */
  seats: number;
  /** Draws whoever plays a seat, in a square of 240 stage units. */
  figureOf: (seat: number, isReady: boolean) => ReactNode;
}

/** What the lobby and the result both work from. */
export interface BetweenMatches {
  room: RoomView;
  chat: RoomChat;
  /** While it is false, nothing that is sent arrives. */
  isConnected: boolean;
  send: (message: ToRoom) => void;
}

export const ownMember = ({ members, you }: RoomView): Member | undefined =>
  members.find(({ id }) => id === you);

export const isHost = ({ you, host }: RoomView): boolean => you === host;

/** Every player has pressed Rematch, and it is for this page to start it. */
export const isRematchDue = (room: RoomView): boolean =>
  room.phase === 'result' &&
  isHost(room) &&
  ownMember(room)?.isReady === true &&
  room.whyNotYet === null;

/** What has to happen before the next match. */
export function nextStep(room: RoomView): string {
  if (room.whyNotYet) return room.whyNotYet;
  return isHost(room) ? 'Start when you like.' : 'Waiting for the host to start.';
}
