import type { ReactNode } from 'react';
import type { Match } from '../model/match';
import { nameOf } from '../model/seats';
import { seatStyle } from './looks';
import styles from './Scores.module.css';

/** Each racer's name, over a lantern for every round that the match takes. */
export function Scores({ match, winsNeeded }: { match: Match; winsNeeded: number }): ReactNode {
  const { seats, wins } = match;
  return (
    <ul className={styles.scores} aria-label="Scores">
      {seats.map(
        ({ by }, seat) =>
          by !== 'nobody' && (
            <li key={seat} style={seatStyle(seat)}>
              <bdi className={styles.name}>{nameOf(seats, seat)}</bdi>
              <span
                role="img"
                aria-label={`${wins[seat]} of ${winsNeeded}`}
                className={styles.wins}
              >
                {Array.from({ length: winsNeeded }, (_, win) => (
                  <span key={win} data-won={win < (wins[seat] ?? 0)} />
                ))}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}
