import type { ReactNode } from 'react';
import type { Layout } from '../../../input/bindings';
import type { Command, Device } from '../../../input/commands';
import { isDirection } from '../../../engine/directions';
import { useCommands, useStakes } from '../../../ui/host';
import { ThumbButton } from '../../../ui/touch/ThumbButton';
import { ThumbCorner } from '../../../ui/touch/ThumbCorner';
import { ThumbPad } from '../../../ui/touch/ThumbPad';
import { ThumbRow } from '../../../ui/touch/ThumbRow';
import { useStore } from '../../../ui/useStore';
import { racerIn } from '../model/meadow';
import { countPeople, seatOf, type Seats } from '../model/seats';
import styles from './RaceControls.module.css';
import type { RaceProps } from './selectors';

/** Among several people, only the device that joined a seat pings for it. */
function layoutOf(seats: Seats, seat: number): Layout | undefined {
  const device = seats[seat]?.device;
  if (!device || countPeople(seats) === 1) return undefined;
  return device === 'keys-left' || device === 'keys-right' ? device : 'pad';
}

/** The deck in the meadow. Touch steers the screen's own seat, and a joined device its own. */
export function RaceControls(props: RaceProps & { stakes: string | undefined }): ReactNode {
  const { view, seat, send, stakes } = props;
  useStakes(stakes ?? 'This round will be lost.');
  const roaming = useStore(view, ({ phase }) => phase === 'roaming');
  const isCooling = useStore(view, (now) => racerIn(now, seat)?.canPing === false);
  const layout = useStore(view, ({ seats }) => layoutOf(seats, seat));
  const act = (sender: number): void => send({ type: roaming ? 'start' : 'ping' }, sender);

  function pass(type: 'press' | 'release', command: Command, device: Device): void {
    const { sharedScreen, seats } = view.get();
    const sender = sharedScreen ? seatOf(seats, device, seat) : seat;
    if (sender === null) return;
    if (isDirection(command)) send({ type, direction: command }, sender);
    else if (command === 'confirm' && type === 'press') act(sender);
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
          onPress={(direction) => send({ type: 'press', direction })}
          onRelease={(direction) => send({ type: 'release', direction })}
        />
      </ThumbCorner>
      <ThumbButton
        label={roaming ? 'Race' : 'Ping'}
        resting={isCooling}
        layout={layout}
        onPress={() => act(seat)}
      />
    </ThumbRow>
  );
}
