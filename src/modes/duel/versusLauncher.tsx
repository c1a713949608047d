import { useMemo, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { versus, type VersusView } from './model/versus/versusGame';
import type { VersusEvent } from './model/versus/versusMachine';
import { versusReplay } from './model/versus/versusRoom';
import { VersusStage } from './view/versus/VersusStage';

/** A replay belongs to neither player, so it is drawn as a watcher sees it. */
function Watched({ view }: SeatProps<VersusView, VersusEvent>): ReactNode {
  const watched = useMemo(() => {
    let [seen, shown]: [VersusView?, VersusView?] = [];
    function get(): VersusView {
      const now = view.get();
      if (!shown || now !== seen) [seen, shown] = [now, { ...now, selected: null }];
      return shown;
    }
    return { get, subscribe: view.subscribe };
  }, [view]);
  return <VersusStage view={watched} />;
}

/** Only the replay viewer launches it. The game itself is played in a room. */
export const launcher: Launcher = defineLauncher({
  game: versus,
  Screen: Watched,
  setup: () => ({}),
  score: () => ({ name: 'versus', value: 0 }),
  sceneAfter: () => ({ name: 'title' }),
  replay: versusReplay,
});
