import type { ReactNode } from 'react';
import { plural } from '../../engine/plural';
import { LIMITS } from '../model/limits';
import type { Member, RoomView } from '../model/protocol';
import styles from './Players.module.css';
import type { RoomGame } from './roomParts';

export interface PlayersProps {
  room: RoomView;
  /** Without it the list is a bare score. */
  figureOf?: RoomGame['figureOf'];
}

function stateOf({ seat, isReady, secondsLeft }: Member): [tone: string, words: string] {
  if (secondsLeft !== null) return ['away', `Cut off, ${secondsLeft} s`];
  if (seat === null) return ['watching', 'Watching'];
  return isReady ? ['ready', 'Ready'] : ['waiting', 'Not ready'];
}

/** Everyone in the room, with the running score. Watchers come last. */
export function Players({ room, figureOf }: PlayersProps): ReactNode {
  const place = ({ seat }: Member): number => seat ?? LIMITS.members;
  return (
    <ul aria-label="Players" className={styles.players}>
      {room.members
        .toSorted((one, other) => place(one) - place(other))
        .map((member) => {
          const { id, name, seat, wins } = member;
          const [tone, words] = stateOf(member);
          const roles = [id === room.you && 'you', id === room.host && 'host'].filter(Boolean);
          const hasScore = seat === null ? wins > 0 : room.matches > 0;
          return (
            <li key={id} data-state={tone} data-seat={seat ?? 'none'}>
              {seat !== null && figureOf && (
                <div aria-hidden className={styles.figure}>
                  {figureOf(seat, member.isReady)}
                </div>
              )}
              <div className={styles.words}>
                <bdi className={styles.name}>{name}</bdi>{' '}
                <span className={styles.roles}>{roles.join(', ')}</span>{' '}
                {hasScore && <span className={styles.wins}>{plural(wins, 'win')}</span>}{' '}
                <span className={styles.state}>{words}</span>
              </div>
            </li>
          );
        })}
    </ul>
  );
}
