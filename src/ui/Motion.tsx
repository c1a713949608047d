import { domMin, LazyMotion, MotionConfig } from 'framer-motion';
import type { ReactNode } from 'react';

export interface MotionProps {
  /** Without it, the system's wish for reduced motion is followed. */
  reduced?: 'always' | 'never' | 'user';
  children: ReactNode;
}

/** Framer Motion's smallest feature set: animations, and no gestures. */
export function Motion({ reduced = 'user', children }: MotionProps): ReactNode {
  return (
    <LazyMotion features={domMin} strict>
      <MotionConfig reducedMotion={reduced}>{children}</MotionConfig>
    </LazyMotion>
  );
}
