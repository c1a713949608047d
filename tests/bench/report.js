import { judged, median as middle, table } from './tables.js';

/** The most that the game may cost, as a share of Phaser's main-thread CPU. */
const MAIN_TARGETS = { invaders: 0.9, swarm: 0.6, sneak: 0.5 };
const WHOLE_TARGETS = { phaser: 1, canvas: 1.3 };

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
export function report(results) {
  const scenes = Object.entries(results);
  const figures = scenes.flatMap(([scene, contenders]) =>
    Object.entries(contenders).map(([contender, trials]) => [
      scene,
      contender,
      ...Object.entries(COLUMNS).map(([key, [, digits]]) => median(trials, key).toFixed(digits)),
    ]),
  );

  const ratios = scenes.map(([scene, contenders]) => {
    const against = (peer, figure) =>
      median(contenders.hexhand, figure) /
      Math.min(
        ...['stretched', 'native'].map(
          (size) => median(contenders[`${peer}-${size}`] ?? [], figure) || Infinity,
        ),
      );
    return [
      scene,
      judged(against('phaser', 'main'), MAIN_TARGETS[scene]),
      judged(against('phaser', 'whole'), WHOLE_TARGETS.phaser),
      against('canvas', 'main').toFixed(2),
      judged(against('canvas', 'whole'), WHOLE_TARGETS.canvas),
    ];
  });

  return [
    table(['Scene', 'Main / Phaser', 'Whole / Phaser', 'Main / canvas', 'Whole / canvas'], ratios),
    table(['Scene', 'Contender', ...Object.values(COLUMNS).map(([name]) => name)], figures),
  ].join('\n\n');
}
