import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { Speech } from '../../../ui/signs/Speech';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { useStore } from '../../../ui/useStore';
import { HuntControls } from './HuntControls';
import { placeForLine, type ControlProps } from './selectors';
import styles from './SneakControls.module.css';

/** The deck while the player moves on the map. */
export function SneakControls({ view, send }: ControlProps): ReactNode {
  const line = useStore(view, ({ run }) => run.line);
  const at = useStore(view, (now) => (now.run.line ? placeForLine(now) : 'bottom'));
  const isHunt = useStore(view, ({ run }) => run.hunt !== null);

  useCommands({
    press(command) {
      if (isDirection(command)) send({ type: 'press', direction: command });
      else if (command === 'confirm') send({ type: isHunt ? 'ping' : 'talk' });
      else return false;
      return true;
    },
    release(command) {
      if (isDirection(command)) send({ type: 'release', direction: command });
    },
  });

  return (
    <>
      <div className={styles.caption}>
        <Speech speaker={line?.speaker ?? ''} line={line?.line ?? null} at={at} caption />
      </div>
      <div className={styles.thumbs}>
        <ThumbCorner>
          <ThumbPad
            onPress={(direction) => send({ type: 'press', direction })}
            onRelease={(direction) => send({ type: 'release', direction })}
          />
        </ThumbCorner>
        {isHunt && <HuntControls view={view} send={send} />}
      </div>
    </>
  );
}
