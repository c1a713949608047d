import type { ReactNode } from 'react';
import styles from './ThumbCorner.module.css';

/** Holds a touch control: in the deck on an upright screen, else in the bottom left corner. */
export function ThumbCorner({ children }: { children: ReactNode }): ReactNode {
  return (
    <div data-thumbs className={styles.corner}>
      {children}
    </div>
  );
}
