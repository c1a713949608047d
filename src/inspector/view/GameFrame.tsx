import { useLayoutEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './page.css?inline';

/** A playfield cannot observe a change of scale, but measures itself again on a resize event. */
function remeasure(): void {
  window.dispatchEvent(new Event('resize'));
}

interface GameFrameProps {
  game: HTMLElement;
  isLarge: boolean;
  /** The guard to draw a ring round, from 1. */
  guard: number | undefined;
}

/** Guards are drawn in the order of the street's list. */
const ringRound = (guard: number): string =>
  `[data-inspected] :nth-child(${guard} of [data-entity='guard']) {
    outline: 3px dashed var(--teal);
    outline-offset: 3px;
    border-radius: 12px;
  }`;

/**
 * Shrinks the game into its corner. The game lays itself out by the window, so it is scaled as a
 * whole, and a tester sees just what a player would see in this window.
 */
export function GameFrame({ game, isLarge, guard }: GameFrameProps): ReactNode {
  useLayoutEffect(() => {
    game.setAttribute('data-inspected', isLarge ? 'large' : 'small');
    remeasure();
    return () => {
      game.removeAttribute('data-inspected');
      remeasure();
    };
  }, [game, isLarge]);
  return createPortal(
    <>
      <style>{styles}</style>
      {guard && <style>{ringRound(guard)}</style>}
    </>,
    document.head,
  );
}
