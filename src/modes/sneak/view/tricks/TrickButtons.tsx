import type { ReactNode } from 'react';
import { SHAPES, type Shape } from '../../../../rules/janken';
import type { Pouch } from '../../../../rules/pouch';
import { KeyCap } from '../../../../ui/KeyCap';
import { Token } from '../../../../ui/pouch/Token';
import { nameWithCount } from '../../../../ui/ShapePicker';
import { HoldButton } from '../../../../ui/touch/HoldButton';
import styles from './TrickButtons.module.css';
import type { Aiming } from './useAiming';

export interface TrickButtonsProps {
  pouch: Pouch;
  aimed: Shape | null;
  /** The trick that a hint names. Its button is ringed. */
  hinted: Shape | null;
  aiming: Pick<Aiming, 'hold' | 'letGo' | 'cancel'>;
}

const TRICK_NAMES: Record<Shape, string> = {
  rock: 'Throw a rock',
  paper: 'Unfold paper',
  scissors: 'Cut with scissors',
};

/** A button for each trick, with its key and the number of tokens left for it. */
export function TrickButtons({ pouch, aimed, hinted, aiming }: TrickButtonsProps): ReactNode {
  return (
    <div role="group" aria-label="Pouch" data-thumbs className={styles.tricks}>
      {SHAPES.map((shape, index) => (
        <HoldButton
          key={shape}
          label={nameWithCount(shape, pouch)}
          description={TRICK_NAMES[shape]}
          isHeld={shape === aimed}
          resting={pouch[shape] === 0}
          onHold={() => aiming.hold(shape)}
          onLetGo={() => aiming.letGo(shape)}
          onCancel={() => aiming.cancel(shape)}
        >
          <Token shape={shape} />
          <KeyCap slot={index + 1} className={styles.key} />
          <span className={styles.left}>×{pouch[shape]}</span>
          {shape === hinted && !aimed && <span className={styles.hinted} data-hinted />}
        </HoldButton>
      ))}
    </div>
  );
}
