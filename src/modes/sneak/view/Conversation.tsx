import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { isDirection } from '../../../engine/directions';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { useCommands } from '../../../ui/host';
import { Speech } from '../../../ui/signs/Speech';
import type { SneakActor } from '../model/sneakMachine';
import styles from './Conversation.module.css';
import { placeForLine } from './selectors';

/** The deck during an errand's opening lines. Walking off skips them. */
export function Conversation({ actor }: { actor: SneakActor }): ReactNode {
  const spoken = useSelector(actor, ({ context }) => context.unspoken[0]);

  useCommands({
    press(command) {
      if (isDirection(command)) actor.send({ type: 'press', direction: command });
      return isDirection(command);
    },
  });

  return (
    <div className={styles.strip} data-at={placeForLine(actor.getSnapshot())}>
      <Speech speaker={spoken?.speaker ?? ''} line={spoken?.line ?? null} />
      <Controls>
        <Button look="primary" takesFocus onPress={() => actor.send({ type: 'talk' })}>
          Next
        </Button>
        <Button onPress={() => actor.send({ type: 'skip' })}>Skip</Button>
      </Controls>
    </div>
  );
}
