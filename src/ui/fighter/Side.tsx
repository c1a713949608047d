import type { ReactNode } from 'react';
import styles from './Side.module.css';

export interface SideProps {
  side: 'player' | 'opponent';
  /** Laid out in stage units, as on a wide screen. */
  children: ReactNode;
}

/**
 * A fighter's side of a face-off. On a tall stage the two stand on a diagonal: the player comes
 * forward and grows, and the opponent steps back.
 */
export function Side({ side, children }: SideProps): ReactNode {
  return (
    <div className={styles.side} data-fighter={side}>
      <div>{children}</div>
    </div>
  );
}
