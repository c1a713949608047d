import { useId, type ReactNode } from 'react';
import { SHAPES, type Shape } from '../../../../rules/janken';
import type { Pouch } from '../../../../rules/pouch';
import { Button } from '../../../../ui/Button';
import { useCommands } from '../../../../ui/host';
import { KeyCap } from '../../../../ui/KeyCap';
import { Token } from '../../../../ui/pouch/Token';
import { SHAPE_IN_SLOT, SHAPE_NAMES } from '../../../../ui/ShapePicker';
import styles from './RobChoice.module.css';

export interface RobChoiceProps {
  rival: string;
  pouch: Pouch;
  /** Where it goes in a deck that lies over the stage. */
  at: 'top' | 'bottom';
  onRob: (shape: Shape) => void;
  onLeave: () => void;
}

/**
 * Offers the rival's tokens. The way out takes the focus, so confirm cancels here as it does while
 * aiming, and the guard against late presses keeps a double tap from choosing.
 */
export function RobChoice({ rival, pouch, at, onRob, onLeave }: RobChoiceProps): ReactNode {
  const id = useId();

  useCommands({
    press(command) {
      const shape = SHAPE_IN_SLOT[command];
      if (shape && pouch[shape] > 0) onRob(shape);
      return shape !== undefined;
    },
  });

  return (
    <div role="group" aria-labelledby={id} className={styles.choice} data-at={at}>
      <p id={id} className={styles.title}>
        Spend scissors to take one of {rival}'s tokens
      </p>
      <div className={styles.tokens}>
        {SHAPES.map((shape, index) => (
          <Button
            key={shape}
            look="tile"
            label={`${SHAPE_NAMES[shape]}, ${pouch[shape] || 'none'} held`}
            resting={pouch[shape] === 0}
            silent
            onPress={() => onRob(shape)}
          >
            <KeyCap slot={index + 1} className={styles.key} />
            <Token shape={shape} />×{pouch[shape]}
          </Button>
        ))}
      </div>
      <Button takesFocus onPress={onLeave}>
        Keep my scissors
      </Button>
    </div>
  );
}
