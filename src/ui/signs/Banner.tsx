import type { ReactNode } from 'react';
import styles from './Banner.module.css';
import { unitsDown } from '../units';
import { useMove, type Move } from '../useMove';

export interface BannerProps {
  headline: string;
  detail?: string | undefined;
  tone?: 'good' | 'plain' | 'bad';
  /** Its top edge on the stage. */
  y?: number;
}

const POP: Move = {
  transform: ['scale(0.6)', 'scale(1)'],
  timing: { duration: 0.25, ease: 'backOut' },
};

/** A sign that pops up over the middle of the stage. */
export function Banner({ headline, detail, tone = 'plain', y = 82 }: BannerProps): ReactNode {
  const sign = useMove<HTMLParagraphElement>(POP, headline);
  return (
    <p ref={sign} className={styles.banner} data-tone={tone} style={{ top: unitsDown(y) }}>
      <strong className={styles.headline}>{headline}</strong> {detail && <span>{detail}</span>}
    </p>
  );
}
