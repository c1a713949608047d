import type { ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import type { ErrandEvent, ErrandView, ObeyEvent } from '../../modes/sneak';
import { SneakScreen } from '../../modes/sneak/view/SneakScreen';
import { WagerTable } from '../../modes/wager/view/WagerTable';
import { useCommands } from '../../ui/host';
import { SHAPE_IN_SLOT } from '../../ui/ShapePicker';
import { useStore } from '../../ui/useStore';
import { MapImagesContext } from '../../world/view/Terrain';
import { OVERLAYS } from '../model/inspection';
import { Briefing } from './Briefing';
import { SidePanel, type SidePanelProps } from './SidePanel';
import { Overlay } from './Overlay';
import styles from './SidePanel.module.css';

export interface TrialProps
  extends
    SeatProps<ErrandView, ErrandEvent | ObeyEvent>,
    Omit<SidePanelProps, 'view' | 'send' | 'isHidden'> {
  /** The map's screen starts afresh when this changes. */
  trial: number | null;
}

/** A designer's map in play, with the tools around it. */
export function Trial(props: TrialProps): ReactNode {
  const { view, seat, send, trial, opened, shared, shown, onToggle } = props;
  const isGambling = useStore(view, ({ phase }) => phase === 'gambling');
  const hasPouch = useStore(view, ({ run }) => run.kit !== null);

  useCommands({
    press(command) {
      // With a pouch the first three keys are the tricks.
      if (isGambling || (hasPouch && SHAPE_IN_SLOT[command])) return false;
      const name = OVERLAYS.find((_, index) => command === `slot${index + 1}`);
      if (name) onToggle(name);
      else if (command === 'slot6') send({ type: 'obey', instruction: { do: 'refill' } });
      else return false;
      return true;
    },
  });

  return (
    <div className={styles.trial}>
      <div key={trial} className={styles.map}>
        <MapImagesContext value={opened.images}>
          <SneakScreen view={view} seat={seat} send={send} Gambler={WagerTable}>
            <Overlay view={view} shown={shown} />
            {shared && <Briefing view={view} />}
          </SneakScreen>
        </MapImagesContext>
      </div>
      <SidePanel {...props} isHidden={isGambling} />
    </div>
  );
}
