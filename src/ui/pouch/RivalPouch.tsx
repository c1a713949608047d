import type { ReactNode } from 'react';
import styles from './Pouch.module.css';
import { PouchRow, type PouchRowProps } from './PouchRow';

/** The pouch of whoever the player is up against, under a name that is the same for every rival. */
export function RivalPouch(props: PouchRowProps): ReactNode {
  return (
    <span role="group" aria-label="Rival's pouch" className={styles.rival}>
      <PouchRow {...props} />
    </span>
  );
}
