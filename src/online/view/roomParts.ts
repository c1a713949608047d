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

/** Every player is ready, and it is for this page to start the match. */
export const isStartDue = (room: RoomView): boolean =>
  room.phase !== 'playing' &&
  isHost(room) &&
  ownMember(room)?.isReady === true &&
  room.whyNotYet === null;

export const isRematchDue = (room: RoomView): boolean =>
  room.phase === 'result' && isStartDue(room);

/** The player has the room to themselves, and no bot to play. */
export const hasNoRival = ({ members, whyNotYet }: RoomView): boolean =>
  members.length === 1 && whyNotYet !== null;

/** The other players who have pressed Ready or Rematch, and are connected. */
export const readyRivals = ({ members, you }: RoomView): Member[] =>
  members.filter(
    ({ id, seat, isReady, secondsLeft }) =>
      id !== you && seat !== null && isReady && secondsLeft === null,
  );
