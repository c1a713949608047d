import type { ReactNode } from 'react';
import { useMove, type Move } from '../useMove';

const FADE: Move = { opacity: [1, 0], timing: { duration: 0.5 } };

/** The stage's edges redden for a moment. Give it a new `key` for each hit. */
export function Sting(): ReactNode {
  return (
    <div
      ref={useMove(FADE)}
      className="flash"
      style={{
        position: 'absolute',
        inset: 0,
        background: 'radial-gradient(transparent 45%, var(--red) 130%)',
        opacity: 0,
        pointerEvents: 'none',
      }}
    />
  );
}
