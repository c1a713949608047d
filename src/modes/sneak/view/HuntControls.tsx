import type { ReactNode } from 'react';
import { ThumbButton } from '../../../ui/touch/ThumbButton';
import { useStore } from '../../../ui/useStore';
import { WARMTH_WORDS } from '../../../world/view/PingMark';
import { canPing } from '../model/hunt';
import type { ControlProps } from './selectors';
import { SketchMap } from './SketchMap';
import styles from './SneakControls.module.css';

/** The sketch map and the ping button, shown during a hunt. */
export function HuntControls({ view, send }: ControlProps): ReactNode {
  const isReady = useStore(view, ({ run }) => canPing(run));
  const ping = useStore(view, ({ run }) => run.hunt?.pings.at(-1));
  return (
    <>
      <SketchMap view={view} />
      <div className={styles.ping}>
        <ThumbButton label="Ping" resting={!isReady} onPress={() => send({ type: 'ping' })} />
      </div>
      <p role="status" className="visually-hidden">
        {!isReady && ping && WARMTH_WORDS[ping.warmth]}
      </p>
    </>
  );
}
