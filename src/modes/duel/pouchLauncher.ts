import { defineLauncher, type Launcher } from '../../launcher/launcher';
import { pouchDuel } from './model/pouchDuelGame';
import { pointsOf, settled, type TourSetup } from './model/tour';
import { replay } from './pouchReplay';
import { PouchDuelScreen } from './view/PouchDuelScreen';

export const launcher: Launcher = defineLauncher({
  game: pouchDuel,
  Screen: PouchDuelScreen,
  setup: ({ harmless }): TourSetup => (harmless ? { harmless } : {}),
  score: (tour) => ({ name: 'pouch', value: pointsOf(settled(tour)) }),
  sceneAfter: () => ({ name: 'arcade' }),
  unhurried: true,
  replay,
});
