import type { ReactNode } from 'react';
import styles from './StatusBar.module.css';
import { useMove, type Move } from '../useMove';

export interface StatusBarProps {
  left: string;
  title: string;
  right: string;
  /** Goes under the text, across the whole bar. */
  children?: ReactNode;
}

const SWELL: Move = {
  transform: ['scale(1.4)', 'scale(1)'],
  timing: { duration: 0.3, ease: 'backOut' },
};

function Figure({ text, className }: { text: string; className: string | undefined }): ReactNode {
  return (
    <p ref={useMove<HTMLParagraphElement>(SWELL, text)} className={className}>
      {text}
    </p>
  );
}

/** The strip along the top of the stage. Its figures pop when they change. */
export function StatusBar({ left, title, right, children }: StatusBarProps): ReactNode {
  return (
    <div className={styles.bar}>
      <Figure text={left} className={styles.left} />
      <h1 className={styles.title}>{title}</h1>
      <Figure text={right} className={styles.right} />
      {children && <div className={styles.extra}>{children}</div>}
    </div>
  );
}
