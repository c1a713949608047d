import type { ReactNode } from 'react';
import { units, unitsDown } from '../units';
import { useMove, type Move } from '../useMove';

export interface BurstProps {
  x: number;
  y: number;
  size?: number;
}

const FLARE: Move = {
  transform: ['scale(0.3)', 'scale(1)'],
  opacity: [1, 1, 0],
  timing: { duration: 0.45, ease: 'easeOut' },
};

const RAYS = (
  <svg viewBox="-50 -50 100 100" aria-hidden>
    {Array.from({ length: 12 }, (_, ray) => (
      <path
        key={ray}
        d={ray % 2 ? 'M0-24l2-12-2-4-2 4z' : 'M0-20l3.5-22-3.5-8-3.5 8z'}
        transform={`rotate(${ray * 30})`}
        fill={ray % 2 ? 'var(--amber)' : 'var(--paper)'}
      />
    ))}
  </svg>
);

/** One flare of rays around a point of the stage. */
export function Burst({ x, y, size = 170 }: BurstProps): ReactNode {
  return (
    <div
      ref={useMove(FLARE)}
      className="flash"
      style={{
        position: 'absolute',
        display: 'grid',
        left: units(x - size / 2),
        top: unitsDown(y),
        marginTop: units(-size / 2),
        width: units(size),
        opacity: 0,
        pointerEvents: 'none',
      }}
    >
      {RAYS}
    </div>
  );
}
