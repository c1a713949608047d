import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { RISE } from './entrances';
import styles from './Panel.module.css';

export interface PanelProps {
  title: string;
  children: ReactNode;
}

export function Panel({ title, children }: PanelProps): ReactNode {
  return (
    <m.div className={styles.panel} {...RISE}>
      <h1 className={styles.title}>{title}</h1>
      {children}
    </m.div>
  );
}
