import type { ReactNode } from 'react';
import styles from './Controls.module.css';

export interface ControlsProps {
  /** A `row` turns into a column on an upright screen; `halves` are two columns on any. */
  direction?: 'row' | 'column' | 'halves';
  /** Spoken when focus first lands here, since a live region says nothing as it arrives. */
  briefing?: string;
  children: ReactNode;
}

/** A group of buttons, where a tap that misses them cannot zoom or scroll the page. */
export function Controls({ direction = 'row', briefing, children }: ControlsProps): ReactNode {
  return (
    <div
      role={briefing && 'group'}
      aria-label={briefing}
      className={styles.controls}
      data-direction={direction}
    >
      {children}
    </div>
  );
}
