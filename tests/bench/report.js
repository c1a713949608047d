import { judged, median as middle, table } from './tables.js';

/** The most that the game may cost, as a share of Phaser's CPU. */
const TARGETS = {
  invaders: { main: 0.8, whole: 0.65 },
  swarm: { main: 0.6, whole: 0.75 },
  sneak: { main: 0.3, whole: 0.6 },
};
const SIZES = ['equal', 'stretched', 'native'];

const COLUMNS = {
  main: ['Main thread, ms', 2],
  whole: ['Whole browser, ms', 2],
  p99: ['p99 frame, ms', 1],
  frames: ['Frames', 0],
  script: ['Script, kB', 0],
  heap: ['Heap, MB', 1],
};

const median = (trials, figure) => middle(trials.flatMap((trial) => trial[figure] ?? []));

/** Markdown tables of medians. `results[scene][contender]` lists that pair's trials. */
export function report(results, earlier) {
  const scenes = Object.entries(results);
  const figures = scenes.flatMap(([scene, contenders]) =>
    Object.entries(contenders).map(([contender, trials]) => [
      scene,
      contender,
      ...Object.entries(COLUMNS).map(([key, [, digits]]) => median(trials, key).toFixed(digits)),
    ]),
  );

  const games = ['hexhand', ...(earlier ? [earlier] : [])];
  const ratios = scenes.flatMap(([scene, contenders]) =>
    games.map((game) => {
      const against = (peer, figure) =>
        median(contenders[game], figure) / median(contenders[peer], figure);
      const ofPhaser = (figure) => SIZES.map((size) => against(`phaser-${size}`, figure));
      const [equal, ...smaller] = ofPhaser('whole');
      return [
        scene,
        game,
        // Against whichever size costs Phaser's main thread least.
        judged(Math.max(...ofPhaser('main')), TARGETS[scene].main),
        judged(equal, TARGETS[scene].whole),
        ...smaller.map((ratio) => ratio.toFixed(2)),
        ...['main', 'whole'].map((figure) => against('canvas-equal', figure).toFixed(2)),
      ];
    }),
  );
  const wholes = SIZES.map((size) => `Whole / Phaser, ${size}`);

  return [
    table(['Scene', 'Game', 'Main / Phaser', ...wholes, 'Main / canvas', 'Whole / canvas'], ratios),
    table(['Scene', 'Contender', ...Object.values(COLUMNS).map(([name]) => name)], figures),
  ].join('\n\n');
}
