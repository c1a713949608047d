import type { ReactNode } from 'react';
import { usePrompts } from '../../../ui/prompts';
import { SQUARES, type Square } from '../model/board';
import styles from './TwisterBoard.module.css';

export interface TwisterBoardProps {
  lit: readonly Square[];
  jammed: boolean;
  onPress: (square: Square) => void;
}

/** Six squares. A lit one turns into a bright hexagon, so it differs by shape as well as colour. */
export function TwisterBoard({ lit, jammed, onPress }: TwisterBoardProps): ReactNode {
  const { cap } = usePrompts();
  const isLong = SQUARES.some((square) => cap(square).length > 1);
  return (
    <div
      role="group"
      aria-label="Twister board"
      className={styles.board}
      data-jammed={jammed}
      data-long={isLong}
    >
      {SQUARES.map((square) => (
        <button
          key={square}
          type="button"
          tabIndex={-1}
          aria-label={`Square ${square}`}
          data-lit={lit.includes(square)}
          className={styles.square}
          // A second finger never clicks, and a trigger should not wait for the lift.
          onPointerDown={({ button }) => button === 0 && onPress(square)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ detail }) => detail === 0 && onPress(square)}
        >
          <span>{cap(square)}</span>
        </button>
      ))}
    </div>
  );
}
