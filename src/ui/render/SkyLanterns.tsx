import { m, useReducedMotionConfig } from 'framer-motion';
import type { ReactNode } from 'react';
import styles from './SkyLanterns.module.css';
import { units } from '../units';

// Each is [x, y, width] where it comes to hang.
const LANTERNS = [
  [-60, 120, 12],
  [24, 190, 9],
  [62, 84, 15],
  [112, 150, 10],
  [530, 172, 11],
  [586, 128, 16],
  [618, 214, 8],
  [700, 160, 13],
] as const;

/** Lanterns that drift up and then hang still, so that a menu comes to rest. */
export function SkyLanterns(): ReactNode {
  const fades = useReducedMotionConfig();
  return LANTERNS.map(([x, y, width], index) => (
    <m.span
      key={`${x} ${fades}`}
      className={styles.lantern}
      style={{ left: units(x), top: units(y), width: units(width) }}
      initial={{ opacity: 0, transform: `translateY(${fades ? 0 : 600}%)` }}
      animate={{ opacity: 1, transform: 'translateY(0%)' }}
      transition={{ duration: 5 + (index % 3), ease: 'easeOut', opacity: { duration: 1.5 } }}
    />
  ));
}
