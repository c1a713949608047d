import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/global.css';
import { createApp } from './app/createApp';
import { connectInput } from './app/input';
import { afterFirstScene, prefetchScenes } from './app/prefetch';
import { Shell } from './app/shell/Shell';
import type { Speaker } from './browser/audio';
import { driveClock } from './browser/frames';
import { openLocalStorage } from './browser/storage';
import { createClock } from './engine/clock';

const { signal } = new AbortController();
const clock = createClock();
let speaker: Speaker | undefined;

const app = createApp({
  clock,
  store: openLocalStorage(signal),
  play: (cue, volume) => speaker?.play(cue, volume),
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  signal,
});
connectInput(app, signal);
driveClock(clock, () => app.actor.send({ type: 'crash' }));

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Shell app={app} />
  </StrictMode>,
);

afterFirstScene(app.actor, () => {
  prefetchScenes();
  import('./browser/audio')
    .then(({ createSpeaker }) => (speaker = createSpeaker(signal)))
    .catch(() => app.notices.add('Sound could not be loaded. The game plays without it.'));
});
