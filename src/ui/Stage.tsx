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
  /** The stage has a picture of its own, and the background only frames it. */
  framed?: boolean;
  /** A shortcut for fingers; the deck must offer the same to keys. */
  onTap?: (() => void) | undefined;
}

export function Stage(props: StageProps): ReactNode {
  const { background, children, deck, deckAlign = 'end', framed = false, onTap } = props;
  return (
    <div className={styles.layout}>
      <div role="presentation" className={styles.stage} data-framed={framed} onClick={onTap}>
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
