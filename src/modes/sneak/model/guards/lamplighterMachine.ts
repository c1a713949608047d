import { varyChart } from './varyChart';
import { WATCHMAN_MINDS, watchmanMachine } from './watchmanMachine';

/** The lamplighter is a watchman who leaves his round for a cut lantern. */
export const lamplighterMachine = varyChart(watchmanMachine, 'lamplighter', {
  patrol: { dark: 'relighting' },
  relighting: { ...WATCHMAN_MINDS.curious.on, light: 'patrol' },
});
