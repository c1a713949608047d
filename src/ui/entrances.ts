import type { MotionProps } from 'framer-motion';

// Spread these into an `m` component. In play and on the title, use `useMove` instead.

export const POP = {
  initial: { opacity: 0, scale: 0.6 },
  animate: { opacity: 1, scale: 1 },
  transition: { type: 'spring', duration: 0.35, bounce: 0.45, opacity: { duration: 0.08 } },
} satisfies MotionProps;

export const RISE = {
  initial: { opacity: 0, y: 14 },
  animate: { opacity: 1, y: 0 },
  transition: { duration: 0.22, ease: 'easeOut' },
} satisfies MotionProps;
