import type { ReactNode } from 'react';
import { DIRECTIONS, type Direction } from '../../engine/directions';
import { useFingers } from '../../input/useFingers';
import styles from './ThumbPad.module.css';
import { useNoTapClick } from './useNoTapClick';

export interface ThumbPadProps {
  /** Left and right only. */
  sideways?: boolean;
  onPress: (direction: Direction) => void;
  onRelease: (direction: Direction) => void;
}

const DEAD_ZONE = 0.08;

function directionAt(x: number, y: number): Direction | null {
  const [across, down] = [x - 0.5, y - 0.5];
  if (Math.hypot(across, down) < DEAD_ZONE) return null;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

function sideAt(x: number): Direction {
  return x < 0.5 ? 'left' : 'right';
}

const SIDES = ['left', 'right'] as const;

/** Four directions under one thumb, which may slide from one to another without lifting. */
export function ThumbPad({ sideways = false, onPress, onRelease }: ThumbPadProps): ReactNode {
  const pad = useNoTapClick<HTMLDivElement>();

  // The arrow is lit through the DOM, so that walking renders nothing.
  function light(direction: Direction, held: boolean): void {
    pad.current?.querySelector(`[name=${direction}]`)?.toggleAttribute('data-held', held);
    (held ? onPress : onRelease)(direction);
  }

  const onPointerDown = useFingers({
    valueAt: sideways ? sideAt : directionAt,
    press: (direction) => light(direction, true),
    release: (direction) => light(direction, false),
  });

  return (
    <div
      ref={pad}
      role="group"
      aria-label="Move"
      className={styles.pad}
      data-sideways={sideways}
      onPointerDown={onPointerDown}
    >
      {(sideways ? SIDES : DIRECTIONS).map((direction) => (
        <button
          key={direction}
          type="button"
          name={direction}
          tabIndex={-1}
          aria-label={`Move ${direction}`}
          className={styles.arrow}
          // A focused arrow would take Enter from the game.
          onMouseDown={(event) => event.preventDefault()}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d="M7 14.5l5-5 5 5" />
          </svg>
        </button>
      ))}
    </div>
  );
}
