import { m, useMotionValueEvent, type MotionValue } from 'framer-motion';
import { useRef, type ReactNode } from 'react';
import styles from './ProgressBar.module.css';

export interface ProgressBarProps {
  label: string;
  /** From 0 to 1. A motion value, so that filling the bar renders nothing in React. */
  filled: MotionValue<number>;
  /** What a full bar stands for. */
  max: number;
}

export function ProgressBar({ label, filled, max }: ProgressBarProps): ReactNode {
  const bar = useRef<HTMLDivElement>(null);

  useMotionValueEvent(filled, 'change', (share) =>
    bar.current?.setAttribute('aria-valuenow', String(Math.round(share * max))),
  );

  return (
    <div
      ref={bar}
      role="progressbar"
      className={styles.bar}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={Math.round(filled.get() * max)}
    >
      <m.div className={styles.fill} style={{ scaleX: filled }} />
    </div>
  );
}
