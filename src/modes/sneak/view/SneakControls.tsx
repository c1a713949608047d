import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { Speech } from '../../../ui/signs/Speech';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import type { SneakActor } from '../model/sneakMachine';
import { HuntControls } from './HuntControls';
import { placeForLine } from './selectors';
import styles from './SneakControls.module.css';

/** The deck while she sneaks. */
export function SneakControls({ actor }: { actor: SneakActor }): ReactNode {
  const line = useSelector(actor, ({ context }) => context.run.line);
  const at = useSelector(actor, (now) => (now.context.run.line ? placeForLine(now) : 'bottom'));
  const isHunt = useSelector(actor, ({ context }) => context.run.hunt !== null);

  useCommands({
    press(command) {
      if (isDirection(command)) actor.send({ type: 'press', direction: command });
      else if (command === 'confirm') actor.send({ type: isHunt ? 'ping' : 'talk' });
      else return false;
      return true;
    },
    release(command) {
      if (isDirection(command)) actor.send({ type: 'release', direction: command });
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
            onPress={(direction) => actor.send({ type: 'press', direction })}
            onRelease={(direction) => actor.send({ type: 'release', direction })}
          />
        </ThumbCorner>
        {isHunt && <HuntControls actor={actor} />}
      </div>
    </>
  );
}
