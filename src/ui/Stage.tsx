import type { CSSProperties, ReactNode } from 'react';
import { BACKGROUND_FRAME, BACKGROUNDS, type BackgroundName } from '../art/backgrounds';
import styles from './Stage.module.css';
import { unitsDown } from './units';

export interface StageProps {
  background: BackgroundName;
  /**
   * A `fixed` stage is 640x480 units. A `tall` one grows downwards on an upright screen. An `open`
   * one, for a picture with a camera, takes the whole screen.
   */
  shape?: 'fixed' | 'tall' | 'open';
  /** What a tall or open stage leaves for its deck on an upright screen, in units of controls. */
  deckHeight?: number;
  /** How many times its usual height a tall stage may grow to. */
  tallest?: number;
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
  const { shape = 'fixed', deckHeight = 184, tallest = 2.1 } = props;
  const style = {
    '--deck': `calc(${deckHeight} * var(--c))`,
    '--tallest': tallest,
  } as CSSProperties;
  return (
    <div className={styles.layout} data-stage={shape} style={style}>
      <div role="presentation" className={styles.stage} data-framed={framed} onClick={onTap}>
        <img
          className={styles.background}
          src={BACKGROUNDS[background]}
          style={{ width: unitsDown(BACKGROUND_FRAME.width) }}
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
