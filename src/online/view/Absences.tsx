import type { ReactNode } from 'react';
import type { VisitStatus } from '../client/visit';
import type { Member } from '../model/protocol';
import styles from './Absences.module.css';

export interface AbsencesProps {
  status: VisitStatus;
  /** The players of the match in play. */
  players: readonly Member[];
}

/** The count is not spoken, or it would be read out every second. */
const count = (seconds: number): ReactNode => <strong aria-hidden>{seconds} s</strong>;

/** Says who is cut off, and for how long their seat is kept. */
export function Absences({ status, players }: AbsencesProps): ReactNode {
  return (
    <div role="status" className={styles.absences}>
      {status.is === 'retrying' ? (
        <p>
          {status.isOffline ? 'You are offline.' : 'Connection lost.'} Reconnecting...{' '}
          {count(status.secondsLeft)}
        </p>
      ) : (
        players.map(
          ({ id, name, secondsLeft }) =>
            secondsLeft !== null && (
              <p key={id}>
                <bdi>{name}</bdi> is cut off. Seat kept {count(secondsLeft)}
              </p>
            ),
        )
      )}
    </div>
  );
}
