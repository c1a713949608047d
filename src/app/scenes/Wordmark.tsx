import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { HANDS } from '../../art/heroine';
import { POP } from '../../ui/entrances';
import { Sprite } from '../../ui/render/Sprite';
import styles from './Wordmark.module.css';

/** The title's heading. On other menus it is decoration, shown where there is room. */
export function Wordmark({ isTitle }: { isTitle: boolean }): ReactNode {
  return (
    <m.div className={styles.wordmark} aria-hidden={!isTitle || undefined} {...(isTitle && POP)}>
      <h1 className={styles.name}>
        <span className={styles.badge}>
          <Sprite sheet={HANDS} frame="scissors" className={styles.hand} />
        </span>
        Hexhand
      </h1>
      <p className={styles.motto}>Three rivals. One hand. Until dawn.</p>
    </m.div>
  );
}
