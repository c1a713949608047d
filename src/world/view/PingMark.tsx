import type { ReactNode } from 'react';
import type { Warmth } from '../model/search';
import styles from './PingMark.module.css';

export const WARMTH_WORDS: Record<Warmth, string> = {
  warmer: 'Warmer',
  colder: 'Colder',
  same: 'No change',
};

const SIGNS: Record<Warmth, string> = {
  warmer: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7 1 1 2 2 2 3 1-3 2-5 2-9z',
  colder: 'M12 3v18M4 7.5l16 9M20 7.5l-16 9',
  same: 'M5 9h14M5 15h14',
};

interface PingMarkProps {
  warmth: Warmth;
  /** True if there was no earlier ping to compare with, which the words then say. */
  isFirst?: boolean;
}

/** A ripple and a word, from its parent's origin. Give it a new `key` for each ping. */
export function PingMark({ warmth, isFirst = false }: PingMarkProps): ReactNode {
  return (
    <span className={styles.ping} data-warmth={warmth} aria-hidden>
      <span className={styles.ripple} />
      <span className={styles.word}>
        <svg viewBox="0 0 24 24">
          <path d={SIGNS[warmth]} />
        </svg>
        {WARMTH_WORDS[warmth]}
        {isFirst && ' since the start'}
      </span>
    </span>
  );
}
