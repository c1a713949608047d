import { use, useEffectEvent, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { DIRECTIONS } from '../../engine/directions';
import type { SeatProps } from '../../engine/seat';
import { partOf } from '../../engine/store';
import { createCommandBus } from '../../input/commands';
import { HostContext } from '../../ui/host';
import { Question } from '../../ui/Question';
import { useStore } from '../../ui/useStore';
import { createWorkspace } from '../files/workspace';
import { BROWSER_IMAGES } from '../files/images';
import { createMapStore, type MapStore } from '../files/mapStore';
import { createStorage, type WorkshopStorage } from '../files/storage';
import { placeAfterEdit } from '../model/place';
import type { WorkshopEvent, WorkshopView } from '../model/workshopGame';
import { LinkContext } from './link';
import { Outcome, Welcome } from './Panels';
import { ShareMap } from './ShareMap';
import { Trial } from './Trial';
import { useLoader } from './useLoader';
import { useOverlays } from './useOverlays';
import styles from './Workshop.module.css';

interface WorkshopScreenProps extends SeatProps<WorkshopView, WorkshopEvent> {
  /** The designer's own files. */
  store: MapStore;
  storage?: WorkshopStorage;
}

/** A source of commands that never fires, so that a map behind a dialog hears no keys. */
const SILENCE = createCommandBus();
/** One for the page, so that it remembers between visits even where the browser stores nothing. */
const PAGE_STORAGE = createStorage();

export function WorkshopScreen(props: WorkshopScreenProps): ReactNode {
  const { view, seat, send, store, storage = PAGE_STORAGE } = props;
  const host = use(HostContext);
  const link = use(LinkContext);
  const [workspace] = useState(() =>
    createWorkspace({
      ownStore: store,
      sharedStore: createMapStore(BROWSER_IMAGES),
      storage,
      link,
    }),
  );
  const opened = useStore(view, (now) => now.opened);
  const result = useStore(view, (now) => now.result);
  const trial = useStore(view, (now) => (now.errand ? now.trials : null));
  // Each trial has its own store, so that its sprites never draw the next trial's map.
  const errand = useMemo(
    () => partOf(view, (now) => (now.trials === trial ? now.errand : undefined)),
    [view, trial],
  );
  const { shared, isUnkept } = useStore(workspace);
  const [dialog, setDialog] = useState<ReactNode>(null);
  const closeDialog = (): void => setDialog(null);
  function openDialog(content: ReactNode): void {
    for (const direction of DIRECTIONS) send({ type: 'release', direction });
    send({ type: 'lower' });
    setDialog(content);
  }
  const loader = useLoader(workspace, (packed) =>
    openDialog(<ShareMap packed={packed} onClose={closeDialog} />),
  );
  const [shown, toggle] = useOverlays(storage, shared !== null);
  const pageHost = useMemo(() => (dialog ? { ...host, commands: SILENCE } : host), [host, dialog]);

  const play = useEffectEvent(() => {
    const { opened: wanted, isEdit } = workspace.get();
    const { opened: before, errand: underway } = view.get();
    if (wanted === before) return;
    if (!wanted) return send({ type: 'close' });
    const from =
      isEdit && before && underway
        ? placeAfterEdit(before.district, wanted.district, underway.run.player.to)
        : undefined;
    send({ type: 'open', opened: wanted, from });
  });
  useLayoutEffect(() => {
    play();
    return workspace.subscribe(() => play());
  }, [workspace]);

  function close(): void {
    closeDialog();
    loader.close();
  }

  function leave(): void {
    // The machine leaves only once it has no map.
    if (opened) send({ type: 'close' });
    send({ type: 'leave' });
  }

  const actions = {
    loader,
    closeLabel: shared?.coversOwn ? 'My map' : 'Close map',
    onAgain(): void {
      loader.dismiss();
      send({ type: 'again' });
    },
    onClose(): void {
      // The files are still on the designer's disk, but the choice is kept only here.
      if (shared || opened?.project.choices.walls === undefined) return close();
      const loses = 'Your choice of walls will be lost.';
      openDialog(
        <Question action="Close map" loses={loses} onConfirm={close} onCancel={closeDialog} />,
      );
    },
  };

  function page(): ReactNode {
    if (opened && errand) {
      const seated = { view: errand, seat, send };
      return (
        <Trial
          // A friend's map begins with no cards, whatever the designer had open.
          key={String(shared !== null)}
          {...actions}
          {...seated}
          trial={trial}
          opened={opened}
          shared={shared}
          isUnkept={isUnkept}
          shown={shown}
          onToggle={toggle}
        />
      );
    }
    if (opened && result)
      return <Outcome {...actions} result={result} onTitle={shared ? leave : undefined} />;
    // A friend who follows a link is not shown the designer's welcome while the map is read.
    const isFaded = link !== undefined && loader.isStarting;
    return <Welcome loader={loader} isFaded={isFaded} onLeave={leave} />;
  }

  return (
    <>
      <div inert={dialog !== null}>
        <HostContext value={pageHost}>{page()}</HostContext>
      </div>
      {dialog}
      {(loader.isHovering || loader.isBusy) && (
        <div className={styles.veil}>
          <p role="status">{loader.isHovering ? 'Drop to open' : 'Reading...'}</p>
        </div>
      )}
    </>
  );
}
