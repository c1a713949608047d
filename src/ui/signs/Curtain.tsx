import { useReducedMotionConfig } from 'framer-motion';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { CURTAIN_TICKS, ticksToMs } from '../../engine/ticks';
import styles from './Curtain.module.css';

// A little quicker than the machines wait, so the doors have met before the scene changes.
const CLOSING = `${ticksToMs(CURTAIN_TICKS - 3)}ms ease-out`;
const OPENING = '300ms ease-in';

/** Two sliding paper doors that hide a change of scene. */
export const Curtain = memo(function Curtain({ closed }: { closed: boolean }): ReactNode {
  const fades = useReducedMotionConfig();
  const pace = { '--pace': closed ? CLOSING : OPENING } as CSSProperties;
  return (
    <div key={`${fades}`} className={styles.curtain} data-closed={closed}>
      {['-101%', '101%'].map((aside) => {
        const open = fades ? { opacity: 0 } : { transform: `translateX(${aside})` };
        return (
          <div key={aside} className={styles.door} style={{ ...pace, ...(closed ? {} : open) }} />
        );
      })}
    </div>
  );
});
