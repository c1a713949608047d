import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import { PLATFORM } from '../../../art/props/platform';
import { TOKENS } from '../../../art/props/tokens';
import { frameStyle } from '../../../ui/render/Sprite';
import { useStore } from '../../../ui/useStore';
import { centreOf } from '../../../world/model/geometry';
import { platformIn } from '../model/run';
import styles from './Figures.module.css';
import { at } from './placing';
import type { ViewProps } from './selectors';
import { culled } from './useCulling';

/** The clearings that may hold the platform, and once it is known, the platform with its tokens. */
export function PlatformSite({ view }: ViewProps): ReactNode {
  const suspects = useStore(view, ({ run }) => run.hunt?.suspects);
  const platform = useStore(view, ({ run }) => platformIn(run));
  const prize = useStore(view, ({ run }) => run.hunt?.prize);
  return (
    <AnimatePresence initial={false}>
      {suspects?.map((middle) => (
        <m.div
          key={`${middle.x} ${middle.y}`}
          className={styles.suspect}
          style={at(centreOf(middle))}
          {...culled(centreOf(middle), 3)}
          exit={{ opacity: 0 }}
        />
      ))}
      {platform && (
        <m.img
          key="platform"
          className={styles.platform}
          src={PLATFORM}
          alt=""
          style={at(centreOf(platform))}
          initial={{ opacity: 0 }}
          animate={{ opacity: 1 }}
        />
      )}
      {platform && <div key="goal" className={styles.goal} style={at(centreOf(platform))} />}
      {platform &&
        prize?.map((shape, index) => (
          <m.div
            key={index}
            className={`${styles.token} ${styles.prize}`}
            data-kind={shape}
            style={{
              ...frameStyle(TOKENS, shape),
              ...at(
                centreOf({ ...platform, x: platform.x + 0.5 * (index - (prize.length - 1) / 2) }),
              ),
            }}
            initial={{ opacity: 0 }}
            animate={{ opacity: 1 }}
            exit={{ y: '-120%', scale: 1.5, opacity: 0, transition: { duration: 0.5 } }}
          />
        ))}
    </AnimatePresence>
  );
}
