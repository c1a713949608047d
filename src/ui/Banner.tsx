import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';
import { POP } from './entrances';
import { units } from './units';

export interface BannerProps {
  headline: string;
  detail?: string | undefined;
  tone?: 'good' | 'plain' | 'bad';
  /** Its top edge on the stage. */
  y?: number;
}

/** A sign that pops up over the middle of the stage. */
export function Banner({ headline, detail, tone = 'plain', y = 82 }: BannerProps): ReactNode {
  return (
    <m.p
      key={headline}
      className={styles.banner}
      data-tone={tone}
      style={{ top: units(y) }}
      {...POP}
    >
      <strong className={styles.headline}>{headline}</strong> {detail && <span>{detail}</span>}
    </m.p>
  );
}
