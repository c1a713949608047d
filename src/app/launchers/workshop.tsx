import type { ReactNode } from 'react';
import * as v from 'valibot';
import { createDesk } from '../../workshop/files/desk';
import { BROWSER_IMAGES } from '../../workshop/files/images';
import { workshopMachine, type WorkshopSetup } from '../../workshop/model/workshopMachine';
import { WorkshopView } from '../../workshop/view/WorkshopView';
import { defineLauncher, type GameViewProps, type Launcher } from '../launcher';

/** It outlasts the scene, so that Restart or a visit to Options does not lose the map. */
const desk = createDesk(BROWSER_IMAGES);

function View({ actor }: GameViewProps<typeof workshopMachine>): ReactNode {
  return <WorkshopView actor={actor} desk={desk} />;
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
