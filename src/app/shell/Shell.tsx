import { MotionConfig } from 'framer-motion';
import { useMemo, useState, type ReactNode } from 'react';
import { Curtain } from '../../ui/signs/Curtain';
import { LatePressContext } from '../../ui/latePresses';
import { AssistedContext, FrozenContext, HostContext, type Host } from '../../ui/host';
import { Screen } from '../../ui/Screen';
import { useStore } from '../../ui/useStore';
import { AppContext, useApp } from '../appContext';
import type { App } from '../createApp';
import { PlayerProvider } from '../PlayerProvider';
import { isBetweenGames } from '../background/updates';
import { CrashBoundary, CrashScreen } from './Crash';
import { CurrentScene } from './CurrentScene';
import { NoticeBoard } from './NoticeBoard';
import { SystemBar } from './SystemBar';
import { UpdateOffer } from './UpdateOffer';
import { useDisplayOptions } from './useDisplayOptions';
import { usePressGuard } from './usePressGuard';

function Scenes(): ReactNode {
  const app = useApp();
  const snapshot = useStore(app.state);
  const [phase, showPhase] = useState<string>();
  const [beat, showBeat] = useState<string>();
  const [field, showField] = useState<string>();
  const [stakes, showStakes] = useState<string>();
  const host = useMemo<Host>(
    () => ({
      clock: app.clock,
      commands: app.commands,
      controller: app.controller,
      playCue: app.playCue,
      requestTune: app.requestTune,
      showPhase,
      showBeat,
      showField,
      showStakes,
    }),
    [app],
  );
  const isStill = useDisplayOptions();
  const { scene, game } = snapshot.context;
  const paused = snapshot.matches({ playing: 'paused' });
  const guard = usePressGuard(game, paused);
  if (snapshot.matches('crashed')) return <CrashScreen />;

  const changing = snapshot.matches('leaving') || snapshot.matches('loading');
  const games = app.games();
  const running = snapshot.matches({ playing: 'running' });
  const finished = game
    ? running && app.recordings.current()?.hasBegun() && (phase === 'over' || phase === 'level-end')
    : scene?.name === 'ending' && !scene.run && !changing;

  return (
    <HostContext value={host}>
      <MotionConfig reducedMotion={isStill ? 'always' : 'never'}>
        <Screen
          data-scene={scene?.name}
          data-phase={paused ? 'paused' : phase}
          data-beat={beat}
          data-field={field}
        >
          <FrozenContext value={paused}>
            <div inert={paused || changing} data-guard={guard.state}>
              <AssistedContext value={app.isAssisted()}>
                <LatePressContext value={guard}>
                  <CurrentScene scene={scene} game={game} />
                </LatePressContext>
              </AssistedContext>
            </div>
          </FrozenContext>
          {paused && games && (
            <HostContext value={{ ...host, commands: app.pauseCommands }}>
              <games.PauseMenu stakes={stakes} />
            </HostContext>
          )}
          {isBetweenGames(snapshot) && <UpdateOffer />}
          <SystemBar canPause={running && scene?.name !== 'replay'} offersReplay={finished} />
          <Curtain closed={changing} />
          <NoticeBoard />
        </Screen>
      </MotionConfig>
    </HostContext>
  );
}

export function Shell({ app }: { app: App }): ReactNode {
  return (
    <CrashBoundary onCrash={() => app.actor.send({ type: 'crash' })}>
      <AppContext value={app}>
        <PlayerProvider>
          <Scenes />
        </PlayerProvider>
      </AppContext>
    </CrashBoundary>
  );
}
