import { boot } from './app/boot';
import { afterFirstScene } from './app/prefetch';

const app = boot(document.getElementById('root') ?? document.body);

if (import.meta.env.PROD) {
  afterFirstScene(app.actor, () => {
    import('./app/offline')
      .then(({ connectOffline }) => connectOffline(app))
      // Without a service worker the game is the same, but needs the network.
      .catch(() => {});
  });
}
