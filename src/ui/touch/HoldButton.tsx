import { useId, useRef, type PointerEvent, type ReactNode } from 'react';
import styles from './HoldButton.module.css';
import { useNoTapClick } from './useNoTapClick';

export interface HoldButtonProps {
  label: string;
  /** What the button does, if its label does not say. Screen readers speak it. */
  description?: string;
  isHeld: boolean;
  /** Looks spent, but still reports a press so that the game can answer it. */
  resting?: boolean;
  onHold: () => void;
  /** The finger has lifted from the button. */
  onLetGo: () => void;
  /** The finger has slid off the button, or the system has taken it. */
  onCancel: () => void;
  children: ReactNode;
}

/** A thumb rolls a little as it presses, so the button reaches this far past its edge. */
const SLACK_PX = 14;
/** A click this soon after a finger has lifted comes from that same tap. */
const ECHO_MS = 500;

function isOver({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= SLACK_PX;
}

/** An action that is prepared while a thumb holds it, and done when the thumb lifts. */
export function HoldButton(props: HoldButtonProps): ReactNode {
  const {
    label,
    description,
    isHeld,
    resting = false,
    onHold,
    onLetGo,
    onCancel,
    children,
  } = props;
  const button = useNoTapClick<HTMLButtonElement>();
  const descriptionId = useId();
  const finger = useRef<number>(null);
  const liftedAt = useRef(-Infinity);

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    finger.current = event.pointerId;
    // A finger is captured anyway, but a mouse is not.
    if (event.pointerType === 'mouse') event.currentTarget.setPointerCapture?.(event.pointerId);
    onHold();
  }

  function end({ pointerId, timeStamp }: PointerEvent, report: () => void): void {
    if (finger.current !== pointerId) return;
    finger.current = null;
    liftedAt.current = timeStamp;
    report();
  }

  return (
    <button
      ref={button}
      type="button"
      tabIndex={-1}
      aria-label={label}
      aria-describedby={description && descriptionId}
      className={styles.button}
      data-held={isHeld}
      data-resting={resting}
      onPointerDown={begin}
      onPointerMove={(event) => isOver(event) || end(event, onCancel)}
      onPointerUp={(event) => end(event, isOver(event) ? onLetGo : onCancel)}
      onPointerCancel={(event) => end(event, onCancel)}
      // Assistive technology makes a click and nothing else.
      onClick={({ detail, timeStamp }) => {
        if (detail !== 0 || timeStamp - liftedAt.current < ECHO_MS) return;
        onHold();
        onLetGo();
      }}
      // With the focus it would take Enter from the game.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      {description && (
        <span id={descriptionId} hidden>
          {description}
        </span>
      )}
    </button>
  );
}
