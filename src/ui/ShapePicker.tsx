import { useState, type ReactNode } from 'react';
import { HANDS } from '../art/heroine';
import type { Command } from '../input/commands';
import { SHAPES, type Shape } from '../rules/janken';
import type { Pouch } from '../rules/pouch';
import { Button } from './Button';
import { useCommands } from './host';
import { KeyCap } from './KeyCap';
import styles from './ShapePicker.module.css';
import { Sprite } from './render/Sprite';

export const SHAPE_NAMES: Record<Shape, string> = {
  rock: 'Rock',
  paper: 'Paper',
  scissors: 'Scissors',
};

/** The name of a button that spends a token, such as "Rock: 2". */
export function nameWithCount(shape: Shape, pouch: Pouch): string {
  return `${SHAPE_NAMES[shape]}: ${pouch[shape]}`;
}

export const SHAPE_IN_SLOT: Partial<Record<Command, Shape>> = {
  slot1: 'rock',
  slot2: 'paper',
  slot3: 'scissors',
};

export interface ShapePickerProps {
  onPick: (shape: Shape) => void;
  selected?: Shape;
  resting?: boolean;
  /** Shows how many of each are left. A missing shape is still sent, for the game to refuse. */
  pouch?: Pouch | undefined;
  /** The focus then follows the picks, so that Enter repeats the last one. */
  takesFocus?: boolean;
}

/** Rock, paper and scissors as three buttons, which also answer to the keys on their caps. */
export function ShapePicker(props: ShapePickerProps): ReactNode {
  const { onPick, selected, pouch, resting = false, takesFocus = false } = props;
  const [last, setLast] = useState<Shape>('rock');

  function pick(shape: Shape): void {
    setLast(shape);
    if (!resting) onPick(shape);
  }

  useCommands({
    press(command) {
      const shape = SHAPE_IN_SLOT[command];
      if (shape) pick(shape);
      return shape !== undefined;
    },
  });

  return (
    <div className={styles.picker} {...(pouch && { role: 'group', 'aria-label': 'Pouch' })}>
      {SHAPES.map((shape, index) => (
        <Button
          key={shape}
          look="tile"
          label={pouch ? nameWithCount(shape, pouch) : SHAPE_NAMES[shape]}
          pressed={selected && shape === selected}
          resting={resting}
          takesFocus={takesFocus && shape === last}
          inPlay
          silent
          onPress={() => pick(shape)}
        >
          <KeyCap slot={index + 1} className={styles.key} />
          <Sprite sheet={HANDS} frame={shape} className={styles.hand} />
          {SHAPE_NAMES[shape]}
          {pouch && (
            <span className={styles.count} data-empty={pouch[shape] === 0}>
              ×{pouch[shape]}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
