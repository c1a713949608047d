import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { units } from './units';

export interface BurstProps {
  x: number;
  y: number;
  size?: number;
}

const RAYS = Array.from({ length: 12 }, (_, ray) => ray);

/** One flare of rays around a point of the stage. */
export function Burst({ x, y, size = 170 }: BurstProps): ReactNode {
  return (
    <m.svg
      viewBox="-50 -50 100 100"
      aria-hidden
      className="flash"
      style={{
        position: 'absolute',
        left: units(x - size / 2),
        top: units(y - size / 2),
        width: units(size),
        pointerEvents: 'none',
      }}
      initial={{ scale: 0.3, opacity: 1 }}
      animate={{ scale: 1, opacity: [1, 1, 0] }}
      transition={{ duration: 0.45, ease: 'easeOut' }}
    >
      {RAYS.map((ray) => (
        <path
          key={ray}
          d={ray % 2 ? 'M0-24l2-12-2-4-2 4z' : 'M0-20l3.5-22-3.5-8-3.5 8z'}
          transform={`rotate(${ray * 30})`}
          fill={ray % 2 ? 'var(--amber)' : 'var(--paper)'}
        />
      ))}
    </m.svg>
  );
}
