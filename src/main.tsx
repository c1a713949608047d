import { afterFirstScene } from './app/background/afterFirstScene';
import { boot } from './app/boot';
import { inspectOnRequest } from './app/inspect';
import { reportMissingPictures } from './app/background/missingPictures';

function start(): void {
  const root = document.getElementById('root') ?? document.body;
  const app = boot(root);
  inspectOnRequest(app, async () => (await import('./inspector/inspector')).inspectPage(app, root));
  reportMissingPictures(app);
  if (!import.meta.env.PROD) return;
  afterFirstScene(app.actor, () => {
    import('./app/background/offline')
      .then(({ connectOffline }) => connectOffline(app))
      // Without a service worker the game is the same, but needs the network.
      .catch(() => {});
  });
}

// index.html has already said why, if the game cannot be played here.
if (!document.documentElement.dataset.refusal) start();
