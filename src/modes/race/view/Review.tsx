import type { ReactNode } from 'react';
import { championsOf, verdict } from '../model/match';
import { PathMap } from './PathMap';
import type { RaceProps } from './selectors';

interface ReviewProps extends Pick<RaceProps, 'view'> {
  /** Given in a room, whose result names the match's winner. It is null for a watcher. */
  roomSeat?: number | null;
}

function titleInRoom(champions: readonly number[], seat: number | null): string {
  if (seat === null) return 'The deciding round';
  if (!champions.includes(seat)) return 'You lose';
  return champions.length > 1 ? 'You share the win!' : 'You win!';
}

/** The map of the round that has just ended, under the name of its winner or the match's. */
export function Review({ view, roomSeat }: ReviewProps): ReactNode {
  const now = view.get();
  const champions = championsOf(now, { winsNeeded: now.winsNeeded });
  const isFinal = champions.length > 0;
  const [winners, prize] = isFinal ? [champions, 'match'] : [now.winners, 'round'];
  return (
    now.found && (
      <PathMap
        title={
          isFinal && roomSeat !== undefined
            ? titleInRoom(champions, roomSeat)
            : verdict(now, winners, prize)
        }
        goal={now.found}
        racers={now.racers}
        marks={now.marks}
        winners={winners}
        isFinal={isFinal}
      />
    )
  );
}
