import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Command, Device } from '../../../input/commands';
import { isDirection } from '../../../engine/directions';
import { useCommands } from '../../../ui/host';
import { ThumbButton } from '../../../ui/touch/ThumbButton';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { ThumbRow } from '../../../ui/touch/ThumbRow';
import type { RaceActor } from '../model/raceMachine';
import { canPing } from '../model/racer';
import { seatOf } from '../model/seats';
import styles from './RaceControls.module.css';

/** The deck in the meadow. Touch steers the first seat. */
export function RaceControls({
  actor,
  roaming,
}: {
  actor: RaceActor;
  roaming: boolean;
}): ReactNode {
  const isCooling = useSelector(actor, ({ context: { meadow } }) => {
    const [first] = meadow.racers;
    return first !== undefined && !canPing(first, meadow.tick, meadow.tuning.pingTicks);
  });
  const act = (seat: number): void => actor.send({ type: roaming ? 'start' : 'ping', seat });

  function pass(type: 'press' | 'release', command: Command, device: Device): void {
    const seat = seatOf(actor.getSnapshot().context.match.seats, device);
    if (seat === null) return;
    if (isDirection(command)) actor.send({ type, seat, direction: command });
    else if (command === 'confirm' && type === 'press') act(seat);
  }

  useCommands({
    press(command, device) {
      pass('press', command, device);
      return isDirection(command) || command === 'confirm';
    },
    releaseOn: (command, device) => pass('release', command, device),
  });

  return (
    <ThumbRow className={styles.controls}>
      <ThumbCorner>
        <ThumbPad
          onPress={(direction) => actor.send({ type: 'press', seat: 0, direction })}
          onRelease={(direction) => actor.send({ type: 'release', seat: 0, direction })}
        />
      </ThumbCorner>
      <ThumbButton label={roaming ? 'Race' : 'Ping'} resting={isCooling} onPress={() => act(0)} />
    </ThumbRow>
  );
}
