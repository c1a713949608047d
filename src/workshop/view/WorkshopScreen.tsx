import { useMemo, useState, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { partOf } from '../../engine/store';
import { useStore } from '../../ui/useStore';
import type { MapStore } from '../files/mapStore';
import { OVERLAYS, type OverlayName } from '../model/inspection';
import type { WorkshopEvent, WorkshopView } from '../model/workshopGame';
import { Outcome, Welcome } from './Panels';
import { Trial } from './Trial';
import { useLoader } from './useLoader';
import styles from './Workshop.module.css';

interface WorkshopScreenProps extends SeatProps<WorkshopView, WorkshopEvent> {
  store: MapStore;
}

export function WorkshopScreen({ view, seat, send, store }: WorkshopScreenProps): ReactNode {
  const opened = useStore(view, (now) => now.opened);
  const result = useStore(view, (now) => now.result);
  const trial = useStore(view, (now) => (now.errand ? now.trials : null));
  // Each trial has its own store, so that its sprites never draw the next trial's map.
  const errand = useMemo(
    () => partOf(view, (now) => (now.trials === trial ? now.errand : undefined)),
    [view, trial],
  );
  const loader = useLoader(store, (map) => send({ type: 'open', opened: map }));
  const [shown, setShown] = useState<readonly OverlayName[]>([]);

  const toggle = (name: OverlayName): void =>
    setShown((before) => OVERLAYS.filter((one) => before.includes(one) !== (one === name)));
  const ways = {
    loader,
    onAgain(): void {
      loader.dismiss();
      send({ type: 'again' });
    },
    onClose(): void {
      store.clear();
      loader.dismiss();
      send({ type: 'close' });
    },
  };

  function page(): ReactNode {
    if (opened && errand) {
      const seated = { view: errand, seat, send };
      return (
        <Trial
          {...ways}
          {...seated}
          trial={trial}
          opened={opened}
          shown={shown}
          onToggle={toggle}
        />
      );
    }
    if (opened && result) return <Outcome {...ways} result={result} />;
    return <Welcome loader={loader} onLeave={() => send({ type: 'leave' })} />;
  }

  return (
    <>
      {page()}
      {(loader.isHovering || loader.isBusy) && (
        <div className={styles.veil}>
          <p role="status">{loader.isHovering ? 'Drop to open' : 'Reading...'}</p>
        </div>
      )}
    </>
  );
}
