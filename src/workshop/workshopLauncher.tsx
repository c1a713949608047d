import type { ReactNode } from 'react';
import * as v from 'valibot';
import { defineLauncher, type GameViewProps, type Launcher } from '../launcher/launcher';
import { createDesk } from './files/desk';
import { BROWSER_IMAGES } from './files/images';
import { workshopMachine, type WorkshopSetup } from './model/workshopMachine';
import { WorkshopScreen } from './view/WorkshopScreen';

/** It outlasts the scene, so that Restart or a visit to Options does not lose the map. */
const desk = createDesk(BROWSER_IMAGES);

function View({ actor }: GameViewProps<typeof workshopMachine>): ReactNode {
  return <WorkshopScreen actor={actor} desk={desk} />;
}

export const launcher: Launcher = defineLauncher({
  machine: workshopMachine,
  View,
  setup: ({ harmless }): WorkshopSetup => ({ opened: desk.current(), harmless }),
  // It never checkpoints: a designer's files are not stored, and earn no best result.
  progress: v.object({}),
  score: () => ({ name: 'workshop', value: 0 }),
  sceneAfter: () => ({ name: 'title' }),
});
