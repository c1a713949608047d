import { isolate } from '../../engine/isolate';
import { listNames } from '../../engine/listNames';
import type { RoomView } from '../model/protocol';
import { hasNoRival, isHost, ownMember, readyRivals } from './roomParts';

/** The room never waits for its host, so that case is put into words here. */
function waitingFor({ whyNotYet, members, host, you }: RoomView): string {
  if (whyNotYet) return whyNotYet;
  const slowHost = members.find(({ id, isReady }) => id === host && id !== you && !isReady);
  return slowHost ? `Waiting for ${isolate(slowHost.name)} to be ready.` : 'Everyone is ready.';
}

/** What the lobby tells this member to do, or to wait for. */
export function lobbyAdvice(room: RoomView): string {
  const own = ownMember(room);
  if (!own || own.seat === null) return 'Every seat is taken, so you will watch.';
  if (own.isReady) return waitingFor(room);
  if (!isHost(room)) return 'The match begins when everyone presses Ready.';
  return room.whyNotYet ?? 'Press Ready to begin the match.';
}

/** Names the others who have pressed Rematch, while the player has not. */
export function rematchOffer(room: RoomView): string | undefined {
  const own = ownMember(room);
  const names = readyRivals(room).map(({ name }) => name);
  if (own?.seat === null || own?.isReady || names.length === 0) return undefined;
  return `${listNames(names)} ${names.length > 1 ? 'want' : 'wants'} a rematch!`;
}

/** What the result tells this member to do, or to wait for. */
export function resultAdvice(room: RoomView): string {
  const own = ownMember(room);
  if (!own || own.seat === null) return 'You will take the next free seat.';
  if (hasNoRival(room)) return 'You are alone now. Press Lobby to invite someone.';
  return own.isReady ? waitingFor(room) : (rematchOffer(room) ?? 'Play again?');
}
