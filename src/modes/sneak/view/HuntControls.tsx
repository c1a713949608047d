import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { ThumbButton } from '../../../ui/touch/ThumbButton';
import { WARMTH_WORDS } from '../../../world/view/PingMark';
import { canPing } from '../model/hunt';
import type { SneakActor } from '../model/sneakMachine';
import styles from './SneakControls.module.css';
import { SketchMap } from './SketchMap';

/** Her map and her ping, while she looks for the platform. */
export function HuntControls({ actor }: { actor: SneakActor }): ReactNode {
  const isReady = useSelector(actor, ({ context }) => canPing(context.run));
  const ping = useSelector(actor, ({ context }) => context.run.hunt?.pings.at(-1));
  return (
    <div className={styles.tools}>
      <SketchMap actor={actor} />
      <ThumbButton label="Ping" resting={!isReady} onPress={() => actor.send({ type: 'ping' })} />
      <p role="status" className="visually-hidden">
        {!isReady && ping && WARMTH_WORDS[ping.warmth]}
      </p>
    </div>
  );
}
