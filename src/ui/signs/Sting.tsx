import { m } from 'framer-motion';
import type { ReactNode } from 'react';

/** The stage's edges redden for a moment. Give it a new `key` for each hit. */
export function Sting(): ReactNode {
  return (
    <m.div
      className="flash"
      style={{
        position: 'absolute',
        inset: 0,
        background: 'radial-gradient(transparent 45%, var(--red) 130%)',
        pointerEvents: 'none',
      }}
      initial={{ opacity: 1 }}
      animate={{ opacity: 0, transitionEnd: { display: 'none' } }}
      transition={{ duration: 0.5 }}
    />
  );
}
