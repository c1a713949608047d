import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/global.css';
import type { Speaker } from '../browser/audio';
import { driveClock } from '../browser/frames';
import { openLocalStorage } from '../browser/storage';
import { createClock } from '../engine/clock';
import { NO_MUSIC } from '../engine/tunes';
import { afterFirstScene } from './background/afterFirstScene';
import { paceOf } from './game/assists';
import { createApp, type App } from './createApp';
import { connectInput } from './input';
import { Shell } from './shell/Shell';

/** Starts the game on the browser's own display, keyboard, storage and speakers. */
export function boot(root: HTMLElement): App {
  const { signal } = new AbortController();
  const clock = createClock();
  let speaker: Speaker | undefined;
  // Kept for the speaker, which may arrive after a scene has asked for its tune.
  let music = NO_MUSIC;

  const app = createApp({
    clock,
    store: openLocalStorage(signal),
    play: (cue, volume) => speaker?.play(cue, volume),
    playMusic(next) {
      music = next;
      speaker?.playMusic(music);
    },
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    signal,
  });
  const followMute = (): void => speaker?.setMuted(app.settings.get().muted);
  app.settings.subscribe(followMute);
  connectInput(app, signal);
  driveClock(
    clock,
    () => app.actor.send({ type: 'crash' }),
    () => paceOf(app),
  );

  createRoot(root).render(
    <StrictMode>
      <Shell app={app} />
    </StrictMode>,
  );

  afterFirstScene(app.actor, () => {
    import('./background/backgroundTasks')
      .then(({ prefetchScenes, askToKeepSaves, keepScreenAwake }) => {
        prefetchScenes();
        askToKeepSaves(app);
        keepScreenAwake(app);
      })
      // The game plays without whatever failed to load.
      .catch(() => {});
    import('../browser/audio')
      .then(({ createSpeaker }) => {
        speaker = createSpeaker(signal);
        followMute();
        speaker.playMusic(music);
      })
      .catch(() => app.notices.add('Sound could not be loaded. The game plays without it.'));
  });
  return app;
}
