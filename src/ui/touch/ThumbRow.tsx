import type { ReactNode } from 'react';
import styles from './ThumbRow.module.css';

export interface ThumbRowProps {
  className?: string | undefined;
  children: ReactNode;
}

/** On an upright screen, puts one control under each thumb. On a wide one they place themselves. */
export function ThumbRow({ className = '', children }: ThumbRowProps): ReactNode {
  return <div className={`${styles.row} ${className}`}>{children}</div>;
}
