import { memo, use, useEffect, useMemo, type ReactNode } from 'react';
import { createCommandBus } from '../../input/commands';
import type { Launcher } from '../../launcher/launcher';
import { FrozenContext, HostContext, type Host } from '../../ui/host';
import type { Projector } from '../model/playhead';
import type { Rerun } from '../model/rerun';
import styles from './ReplayBar.module.css';

export interface PictureProps {
  View: Launcher['View'];
  rerun: Rerun;
  onCue: Projector['onCue'];
  isStill: boolean;
  onTap: () => void;
}

const ignore = (): void => {};

const Game = memo(function Game({ View, rerun }: Pick<PictureProps, 'View' | 'rerun'>): ReactNode {
  return <View actor={rerun.actor} onRestart={ignore} />;
});

/** The mode's own view, deaf to the player and running on the replay's clock. */
export function Picture({ View, rerun, onCue, isStill, onTap }: PictureProps): ReactNode {
  const outer = use(HostContext);
  const isPaused = use(FrozenContext);
  const host = useMemo<Host>(
    () => ({ ...outer, clock: rerun.clock, commands: createCommandBus(), showPhase: ignore }),
    [outer, rerun],
  );
  useEffect(() => onCue(outer.playCue), [onCue, outer]);

  return (
    // The bar has the same for keys.
    <div role="presentation" className={styles.picture} onClick={onTap}>
      <div inert>
        <HostContext value={host}>
          <FrozenContext value={isStill || isPaused}>
            <Game View={View} rerun={rerun} />
          </FrozenContext>
        </HostContext>
      </div>
    </div>
  );
}
