import { m, useReducedMotionConfig, type Transition } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import styles from './Curtain.module.css';

// A little quicker than the machines wait, so the doors have met before the scene changes.
const CLOSING: Transition = { duration: (CURTAIN_TICKS - 3) / TICKS_PER_SECOND, ease: 'easeOut' };
const OPENING: Transition = { duration: 0.3, ease: 'easeIn' };

/** Two sliding paper doors that hide a change of scene. */
export const Curtain = memo(function Curtain({ closed }: { closed: boolean }): ReactNode {
  const fades = useReducedMotionConfig();
  return (
    <div key={`${fades}`} className={styles.curtain}>
      {['-101%', '101%'].map((aside) => (
        <m.div
          key={aside}
          className={styles.door}
          initial={false}
          animate={fades ? { opacity: closed ? 1 : 0 } : { x: closed ? '0%' : aside }}
          transition={closed ? CLOSING : OPENING}
        />
      ))}
    </div>
  );
});
