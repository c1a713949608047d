import { memo, use, useEffect, useMemo, type ReactNode } from 'react';
import { takeSeat } from '../../engine/seat';
import { createCommandBus } from '../../input/commands';
import type { Launcher } from '../../launcher/launcher';
import { FrozenContext, HostContext, type Host } from '../../ui/host';
import { useStore } from '../../ui/useStore';
import type { Playhead } from '../model/playhead';
import styles from './ReplayBar.module.css';

export interface PictureProps {
  Screen: Launcher['Screen'];
  playhead: Playhead;
  isStill: boolean;
  onTap: () => void;
}

const ignore = (): void => {};

const Game = memo(function Game(props: Pick<PictureProps, 'Screen' | 'playhead'>): ReactNode {
  const session = useStore(props.playhead.session);
  // A replay is recorded at the first seat's screen.
  const seat = useMemo(() => takeSeat(session, 0), [session]);
  return <props.Screen {...seat} send={ignore} onRestart={ignore} />;
});

/** The game's own screen, which shows the replay and takes no input. */
export function Picture({ Screen, playhead, isStill, onTap }: PictureProps): ReactNode {
  const outer = use(HostContext);
  const isPaused = use(FrozenContext);
  const host = useMemo<Host>(
    () => ({ ...outer, clock: playhead.clock, commands: createCommandBus(), showPhase: ignore }),
    [outer, playhead],
  );
  useEffect(() => playhead.onCue(outer.playCue), [playhead, outer]);

  return (
    // Keyboard players have the bar's Pause button for this.
    <div role="presentation" className={styles.picture} data-strip onClick={onTap}>
      <div inert>
        <HostContext value={host}>
          <FrozenContext value={isStill || isPaused}>
            <Game Screen={Screen} playhead={playhead} />
          </FrozenContext>
        </HostContext>
      </div>
    </div>
  );
}
