import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { HANDS } from '../../../art/heroine';
import type { Shape } from '../../../rules/janken';
import { Sprite } from '../../../ui/Sprite';
import { units } from '../../../ui/units';
import styles from './Bubble.module.css';

export interface BubbleProps {
  shape: Shape;
  /** Whether a tap turns the shape now. */
  active: boolean;
  onTurn: () => void;
  /** Its top edge on the stage. */
  y?: number;
}

/** Her thought bubble, which shows the shape she will throw. */
export function Bubble({ shape, active, onTurn, y = 92 }: BubbleProps): ReactNode {
  return (
    <m.button
      type="button"
      className={styles.bubble}
      style={{ top: units(y) }}
      aria-label={`Selection: ${shape}`}
      aria-disabled={!active || undefined}
      initial={false}
      animate={{ scale: active ? 1 : 0.82 }}
      onClick={onTurn}
    >
      <m.span
        key={shape}
        className={styles.turning}
        initial={{ scale: 0.6, rotate: -35 }}
        animate={{ scale: 1, rotate: 0 }}
        transition={{ type: 'spring', duration: 0.25, bounce: 0.5 }}
      >
        <Sprite sheet={HANDS} frame={shape} className={styles.hand} />
      </m.span>
    </m.button>
  );
}
