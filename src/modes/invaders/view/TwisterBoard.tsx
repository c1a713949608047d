import type { ReactNode } from 'react';
import { Token } from '../../../ui/pouch/Token';
import { SHAPE_OF, SQUARES, type Square } from '../model/board';
import { useSquareCap } from './squareKeys';
import styles from './TwisterBoard.module.css';

export interface TwisterBoardProps {
  lit: readonly Square[];
  jammed: boolean;
  /** Each square shows the shape that it fires. */
  shaped?: boolean;
  onPress: (square: Square) => void;
}

/** Six squares. A lit one turns into a bright hexagon, so it differs by shape as well as colour. */
export function TwisterBoard({
  lit,
  jammed,
  shaped = false,
  onPress,
}: TwisterBoardProps): ReactNode {
  const cap = useSquareCap(shaped);
  const isLong = SQUARES.some((square) => cap(square).length > 1);
  return (
    <div
      role="group"
      aria-label="Twister board"
      className={styles.board}
      data-jammed={jammed}
      data-long={isLong}
      data-shaped={shaped}
    >
      {SQUARES.map((square) => (
        <button
          key={square}
          type="button"
          tabIndex={-1}
          aria-label={`Square ${square}`}
          data-shape={shaped ? SHAPE_OF[square] : undefined}
          data-lit={lit.includes(square)}
          className={styles.square}
          // A second finger never clicks, and a trigger should not wait for the lift.
          onPointerDown={({ button }) => button === 0 && onPress(square)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ detail }) => detail === 0 && onPress(square)}
        >
          <span>
            {shaped && <Token shape={SHAPE_OF[square]} />}
            {cap(square)}
          </span>
        </button>
      ))}
    </div>
  );
}
