import * as v from 'valibot';
import { count } from '../../../src/engine/fields';
import { defineLauncher, type Launcher } from '../../../src/launcher/launcher';
import { tapMachine, type TapSetup } from './model/tapMachine';
import { TapView } from './view/TapView';

export const launcher: Launcher = defineLauncher({
  machine: tapMachine,
  View: TapView,
  setup: (): TapSetup => ({ restTicks: 60 }),
  progress: v.object({ taps: count }),
  score: ({ taps }) => ({ name: 'tap', value: taps }),
  sceneAfter: () => ({ name: 'arcade' }),
});
