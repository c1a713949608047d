import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import type { Desk } from '../files/desk';
import { OVERLAYS, type OverlayName } from '../model/survey';
import type { WorkshopActor } from '../model/workshopMachine';
import { Outcome, Welcome } from './Panels';
import { Trial } from './Trial';
import { useLoader } from './useLoader';
import styles from './Workshop.module.css';

export function WorkshopScreen({ actor, desk }: { actor: WorkshopActor; desk: Desk }): ReactNode {
  const { context, children } = useSelector(actor, (snapshot) => snapshot);
  const loader = useLoader(desk, (opened) => actor.send({ type: 'open', opened }));
  const [shown, setShown] = useState<readonly OverlayName[]>([]);

  const toggle = (name: OverlayName): void =>
    setShown((before) => OVERLAYS.filter((one) => before.includes(one) !== (one === name)));
  const ways = {
    loader,
    onAgain(): void {
      loader.dismiss();
      actor.send({ type: 'again' });
    },
    onClose(): void {
      desk.clear();
      loader.dismiss();
      actor.send({ type: 'close' });
    },
  };

  function page(): ReactNode {
    const { opened, result } = context;
    if (opened && children.sneak) {
      return (
        <Trial {...ways} actor={children.sneak} opened={opened} shown={shown} onToggle={toggle} />
      );
    }
    if (opened && result) return <Outcome {...ways} result={result} />;
    return <Welcome loader={loader} onLeave={() => actor.send({ type: 'leave' })} />;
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
