import type { ReactNode } from 'react';
import { HANDS } from '../../../art/heroine';
import type { Shape } from '../../../rules/janken';
import { Side } from '../../../ui/fighter/Side';
import { Sprite } from '../../../ui/render/Sprite';
import { units } from '../../../ui/units';
import { useMove, type Move } from '../../../ui/useMove';
import styles from './Bubble.module.css';

export interface BubbleProps {
  shape: Shape;
  /** Whether a tap turns the shape now. */
  active: boolean;
  onTurn: () => void;
  /** Its left and top edges on the stage. */
  x?: number;
  y?: number;
}

const TURN: Move = {
  transform: ['scale(0.6) rotate(-35deg)', 'scale(1) rotate(0deg)'],
  timing: { duration: 0.2, ease: 'backOut' },
};

/** The thought bubble, which shows the shape that the player will throw. */
export function Bubble({ shape, active, onTurn, x = 88, y = 92 }: BubbleProps): ReactNode {
  return (
    <Side side="player">
      <button
        type="button"
        className={styles.bubble}
        style={{ left: `max(${units(x)}, ${units(6)} - var(--shift))`, top: units(y) }}
        aria-label={`Selection: ${shape}`}
        aria-disabled={!active || undefined}
        onClick={onTurn}
        // The focus stays on Throw now, for the next Enter.
        onMouseDown={(event) => event.preventDefault()}
      >
        <span ref={useMove<HTMLSpanElement>(TURN, shape)} className={styles.turning}>
          <Sprite sheet={HANDS} frame={shape} className={styles.hand} />
        </span>
      </button>
    </Side>
  );
}
