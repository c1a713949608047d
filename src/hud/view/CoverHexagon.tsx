import type { ReactNode } from 'react';
import type { Cover } from '../model/readings';
import styles from './Hud.module.css';

/** Two halves, which turn black from the left as cover grows. */
export function CoverHexagon({ cover }: { cover: Cover }): ReactNode {
  return (
    <svg viewBox="0 0 64 72" className={styles.picture} aria-hidden>
      <path d="M32 2L2 19v34l30 17z" fill={cover >= 1 ? '#000' : '#fff'} />
      <path d="M32 2l30 17v34L32 70z" fill={cover === 2 ? '#000' : '#fff'} />
      <path d="M32 2v68" className={styles.seam} />
      <path d="M32 2l30 17v34L32 70 2 53V19z" className={styles.rim} />
    </svg>
  );
}
