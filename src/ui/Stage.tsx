import type { ReactNode } from 'react';
import { BACKGROUND_FRAME, BACKGROUNDS, type BackgroundName } from '../art/backgrounds';
import styles from './Stage.module.css';
import { units } from './units';

export interface StageProps {
  background: BackgroundName;
  /** The picture, laid out in stage units. */
  children?: ReactNode;
  /** Controls and text: over the stage on a wide screen, below it on an upright one. */
  deck?: ReactNode;
  deckAlign?: 'center' | 'end';
}

export function Stage({ background, children, deck, deckAlign = 'end' }: StageProps): ReactNode {
  return (
    <div className={styles.layout}>
      <div className={styles.stage}>
        <img
          className={styles.background}
          src={BACKGROUNDS[background]}
          style={{ width: units(BACKGROUND_FRAME.width) }}
          alt=""
          draggable={false}
        />
        {children}
      </div>
      <div className={styles.deck} data-align={deckAlign}>
        {deck}
      </div>
    </div>
  );
}
