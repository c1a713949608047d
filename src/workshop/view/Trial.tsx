import { useState, type ReactNode } from 'react';
import { plural } from '../../engine/plural';
import type { SeatProps } from '../../engine/seat';
import type { ErrandEvent, ErrandView, ObeyEvent } from '../../modes/sneak';
import { SneakScreen } from '../../modes/sneak/view/SneakScreen';
import { WagerTable } from '../../modes/wager/view/WagerTable';
import { Button } from '../../ui/Button';
import { useCommands } from '../../ui/host';
import { useStore } from '../../ui/useStore';
import { MapImagesContext } from '../../world/view/Terrain';
import type { Opened } from '../files/mapStore';
import { OVERLAYS, type OverlayName } from '../model/inspection';
import { Notes } from './Notes';
import { OpenMap } from './OpenMap';
import { Overlay } from './Overlay';
import { Tools } from './Tools';
import type { Loader } from './useLoader';
import styles from './Workshop.module.css';

export interface TrialProps extends SeatProps<ErrandView, ErrandEvent | ObeyEvent> {
  /** The map's screen starts afresh when this changes. */
  trial: number | null;
  opened: Opened;
  loader: Loader;
  shown: readonly OverlayName[];
  onToggle: (name: OverlayName) => void;
  onAgain: () => void;
  onClose: () => void;
}

/** This matches where the tools fit beside the stage. The style sheet has the same query. */
const ROOMY = '(min-aspect-ratio: 17/10) and (min-height: 700px)';

function summaryOf({ district: { title, map, posts } }: Opened): string {
  const guards = plural(posts.length, 'guard');
  return `${title}: ${map.width}x${map.height} tiles, ${guards}`;
}

/** A designer's map in play, with the tools around it. */
export function Trial(props: TrialProps): ReactNode {
  const { view, seat, send, trial, opened, loader, shown, onToggle, onAgain, onClose } = props;
  const isGambling = useStore(view, ({ phase }) => phase === 'gambling');
  const [hasTools, setTools] = useState(() => window.matchMedia(ROOMY).matches);
  // Each of these holds the map that it is about, so that the next map starts afresh.
  const [dismissed, setDismissed] = useState<Opened | null>(null);
  const [asked, setAsked] = useState<Opened | null>(null);
  const hasNotes = asked === opened || (dismissed !== opened && opened.notes.length > 0);
  const notes = opened.notes.length > 0 ? opened.notes : ['Nothing to add or mend.'];
  const { nextMap } = opened;

  function dismiss(): void {
    setDismissed(opened);
    setAsked(null);
    loader.dismiss();
  }

  function toggleTools(): void {
    // On a small screen the tools and the notes share one place, and the notes lie on top.
    const isCovered = (hasNotes || loader.problem !== null) && !window.matchMedia(ROOMY).matches;
    if (isCovered) dismiss();
    setTools(isCovered || !hasTools);
  }

  useCommands({
    press(command) {
      const name = OVERLAYS.find((_, index) => command === `slot${index + 1}`);
      if (!name || isGambling) return false;
      onToggle(name);
      return true;
    },
  });

  return (
    <>
      <div key={trial} className={styles.map}>
        <MapImagesContext value={opened.images}>
          <SneakScreen view={view} seat={seat} send={send} Gambler={WagerTable}>
            <Overlay view={view} shown={shown} />
          </SneakScreen>
        </MapImagesContext>
      </div>
      <p role="status" className="visually-hidden">
        {!hasNotes && summaryOf(opened)}
      </p>
      <div className={styles.bench} hidden={isGambling} inert={isGambling}>
        <div className={styles.bar}>
          <OpenMap onChoose={loader.add} />
          <Button look="tile" pressed={hasTools} onPress={toggleTools}>
            Tools
          </Button>
        </div>
        {hasTools && (
          <Tools view={view} send={send} shown={shown} onToggle={onToggle}>
            <Button look="tile" onPress={onAgain}>
              Restart
            </Button>
            <Button look="tile" onPress={() => setAsked(opened)}>
              Notes
            </Button>
            {nextMap === undefined ? (
              <Button look="tile" label="Download starter" onPress={loader.saveStarter}>
                Starter
              </Button>
            ) : (
              <Button look="tile" onPress={() => loader.open(nextMap)}>
                Next map
              </Button>
            )}
            <Button look="tile" onPress={onClose}>
              Close map
            </Button>
          </Tools>
        )}
        <Notes
          lines={hasNotes ? [summaryOf(opened), ...notes] : []}
          problem={loader.problem}
          onDismiss={dismiss}
        />
      </div>
    </>
  );
}
