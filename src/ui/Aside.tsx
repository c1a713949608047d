import type { ReactNode } from 'react';
import styles from './Aside.module.css';

/** Small print at the far end of a button, such as a best result. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.aside}>{children}</span>;
}
