import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { Speech } from '../../../ui/signs/Speech';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { useStore } from '../../../ui/useStore';
import { HuntControls } from './HuntControls';
import { placeForLine, type ControlProps } from './selectors';
import { SketchMap } from './SketchMap';
import styles from './SneakControls.module.css';
import { hintedIn } from './tricks/preview';
import { TrickButtons } from './tricks/TrickButtons';
import { useAiming } from './tricks/useAiming';

/** The deck while the player moves on the map. */
export function SneakControls({ view, send }: ControlProps): ReactNode {
  const line = useStore(view, ({ run }) => run.line);
  const at = useStore(view, (now) => (now.run.line ? placeForLine(now) : 'bottom'));
  const isHunt = useStore(view, ({ run }) => run.hunt !== null);
  const pouch = useStore(view, ({ run }) => run.kit?.pouch);
  const aimed = useStore(view, ({ run }) => run.kit?.aiming ?? null);
  const hinted = useStore(view, hintedIn);
  const aiming = useAiming(send);

  useCommands({
    press(command) {
      if (pouch && aiming.press(command)) return true;
      if (isDirection(command)) send({ type: 'press', direction: command });
      else if (command === 'confirm') send({ type: isHunt ? 'ping' : 'talk' });
      else return false;
      return true;
    },
    release(command) {
      if (isDirection(command)) send({ type: 'release', direction: command });
    },
    releaseOn: aiming.releaseOn,
  });

  return (
    <>
      <div className={styles.caption} data-pouch={pouch !== undefined}>
        <Speech speaker={line?.speaker ?? ''} line={line?.line ?? null} at={at} caption />
      </div>
      <div className={styles.thumbs} data-pouch={pouch !== undefined}>
        <ThumbCorner>
          <ThumbPad
            onPress={(direction) => send({ type: 'press', direction })}
            onRelease={(direction) => send({ type: 'release', direction })}
          />
        </ThumbCorner>
        {(isHunt || pouch) && (
          <div className={styles.tools}>
            {isHunt ? <HuntControls view={view} send={send} /> : <SketchMap view={view} />}
            {pouch && (
              <div className={styles.tricks}>
                <TrickButtons pouch={pouch} aimed={aimed} hinted={hinted} aiming={aiming} />
              </div>
            )}
          </div>
        )}
      </div>
    </>
  );
}
