import { defineLauncher, type Launcher } from '../../../src/launcher/launcher';
import { drum } from '.';
import { DrumScreen } from './view/DrumScreen';

export const launcher: Launcher = defineLauncher({
  game: drum,
  Screen: DrumScreen,
  setup: () => ({}),
  score: ({ beats }) => ({ name: 'drum', value: beats }),
  sceneAfter: (result) => ({ name: 'arcade', report: drum.describe(result) }),
  replay: { outcome: ({ context }) => `${context.beats} beats` },
});
