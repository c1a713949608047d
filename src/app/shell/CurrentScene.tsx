import { memo, type ReactNode } from 'react';
import { useApp } from '../appContext';
import type { LocalGame } from '../game/localGame';
import { isGameScene, type MenuScene, type Scene } from '../scene';
import { Replays } from '../scenes/Replays';
import { Title } from '../scenes/Title';
import { loadOnline, loadPages } from './loadPages';
import { onDemand } from './onDemand';

const Options = onDemand(async () => (await loadPages()).Options);
const TimeSetting = onDemand(async () => (await loadPages()).TimeSetting);
const Arcade = onDemand(async () => (await loadPages()).Arcade);
const Ending = onDemand(async () => (await loadPages()).Ending);
const Credits = onDemand(async () => (await loadPages()).Credits);
const Nights = onDemand(async () => (await loadPages()).Nights);
const Charms = onDemand(async () => (await loadPages()).Charms);
const Saves = onDemand(async () => (await import('../scenes/saves/Saves')).Saves);
const Online = onDemand(async () => (await loadOnline()).OnlinePage);
const Room = onDemand(async () => (await loadOnline()).RoomPage);

function menu(scene: MenuScene): ReactNode {
  switch (scene.name) {
    case 'title':
      return <Title />;
    case 'time':
      return <TimeSetting />;
    case 'options':
      return <Options />;
    case 'saves':
      return <Saves />;
    case 'credits':
      return <Credits />;
    case 'nights':
      return <Nights />;
    case 'charms':
      return <Charms />;
    case 'arcade':
      return <Arcade report={scene.report} />;
    case 'replays':
      return <Replays />;
    case 'online':
      return <Online />;
    case 'room':
      return <Room code={scene.code} />;
    case 'ending':
      return <Ending tally={scene.tally} run={scene.run} />;
  }
}

/** It is memoised, or each phase that a game publishes would render the game again. */
export const CurrentScene = memo(function CurrentScene({
  scene,
  game,
}: {
  scene: Scene | null;
  game: LocalGame | null;
}): ReactNode {
  const { restart, games } = useApp();
  const loaded = games();
  if (game && loaded) {
    return (
      <loaded.MotionFeatures>
        <game.launcher.Screen key={game.id} {...game.seat} onRestart={restart} />
      </loaded.MotionFeatures>
    );
  }
  return scene && !isGameScene(scene) && menu(scene);
});
