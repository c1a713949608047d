import { defineLauncher, type Launcher } from '../launcher/launcher';
import { BROWSER_IMAGES } from './files/images';
import { createMapStore } from './files/mapStore';
import { starterPartsNamed } from './files/starter';
import { workshop } from './model/workshopGame';
import type { WorkshopSetup } from './model/workshopMachine';
import { WorkshopScreen } from './view/WorkshopScreen';

/** The store outlasts the scene, so that Restart or a visit to Options does not lose the map. */
const store = createMapStore(BROWSER_IMAGES, starterPartsNamed);

export const launcher: Launcher = defineLauncher({
  game: workshop,
  Screen: (props) => <WorkshopScreen {...props} store={store} />,
  setup: ({ harmless }): WorkshopSetup => ({ opened: store.current(), harmless }),
  score: () => ({ name: 'workshop', value: 0 }),
  sceneAfter: () => ({ name: 'title' }),
});
