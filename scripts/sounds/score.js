/** Notes of one instrument, one after another, `gap` seconds apart. */
const run = (instrument, pitches, gap, level, start = 0) =>
  pitches.split(' ').map((pitch, index) => [instrument, pitch, start + index * gap, level]);

/** A chain climbs the scale, and grows a little louder as it goes. */
const LINKS = 'D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6'.split(' ').map((pitch, index) => [
  `link-${index + 1}`,
  [
    ['chime', pitch, 0, 0.2 + index * 0.008],
    ['paper', pitch, 0, 0.08],
  ],
]);

/** The notes of each sound, by cue name. A note is [instrument, pitch, start in seconds, level]. */
export const SCORE = {
  press: [['block', 'A5', 0, 0.25]],
  count: [['block', 'D5', 0, 0.45]],
  go: [
    ['block', 'A5', 0, 0.35],
    ['bell', 'D6', 0, 0.18],
  ],
  select: [
    ['pluck', 'A5', 0, 0.25],
    ['block', 'E6', 0, 0.12],
  ],
  switch: [['drum', 'A2', 0, 0.45], ...run('block', 'D4 A4 E5', 0.04, 0.35)],
  result: [
    ['drum', 'D3', 0, 0.5],
    ['block', 'B5', 0, 0.25],
  ],
  win: run('bell', 'D5 F#5 A5 D6', 0.07, 0.22),
  draw: run('pluck', 'E5 E5', 0.13, 0.24),
  loss: run('pluck', 'F#4 E4 B3', 0.13, 0.28),
  fanfare: [
    ...run('pluck', 'D4 A4 D5 E5 F#5 A5', 0.08, 0.2),
    ...run('bell', 'D6 A5', 0, 0.2, 0.52),
  ],
  stake: run('coin', 'B6 F#6 D6', 0.06, 0.18),
  step: [['block', 'A3', 0, 0.1]],
  rustle: run('block', 'B6 F#6 A6', 0.025, 0.07),
  coin: run('coin', 'A6 D7', 0.06, 0.18),
  buy: [...run('coin', 'A6 F#6 A6', 0.045, 0.15), ...run('bell', 'A5 D6', 0.08, 0.2, 0.16)],
  refuse: [...run('block', 'A4 E4', 0.11, 0.28), ['pluck', 'B3', 0.11, 0.2]],
  heal: run('bell', 'A4 D5 F#5', 0.09, 0.2),
  suspicion: run('pluck', 'E5 B5', 0.1, 0.24),
  alarm: [...run('block', 'B5 B5 B5 B5', 0.07, 0.35), ['bell', 'B4', 0, 0.3]],
  hit: [
    ['drum', 'B2', 0, 0.6],
    ['pluck', 'E3', 0.02, 0.3],
  ],
  shot: [
    ['block', 'D5', 0, 0.2],
    ['pluck', 'D6', 0.015, 0.12],
  ],
  pierce: [['block', 'D5', 0, 0.22], ...run('coin', 'A5 D6 A6', 0.025, 0.16)],
  burst: [['drum', 'A3', 0, 0.35], ...run('coin', 'F#6 B6 E6', 0.02, 0.09)],
  jam: [...run('drum', 'E3 D3', 0.08, 0.4), ...run('block', 'E4 D4', 0.08, 0.3)],
  dud: [['block', 'E4', 0, 0.2]],
  saucer: run('bell', 'B5 A5 B5 E6', 0.11, 0.09),
  march: [
    ['drum', 'D3', 0, 0.38],
    ['pluck', 'D3', 0, 0.12],
  ],
  'march-low': [
    ['drum', 'A2', 0, 0.42],
    ['pluck', 'A2', 0, 0.14],
  ],
  warmer: run('bell', 'A5 D6 F#6', 0.08, 0.22),
  colder: run('pluck', 'B4 F#4 D4', 0.11, 0.3),
  payout: run('coin', 'D6 F#6 A6 B6 D7 A6 D7', 0.055, 0.17),
  aim: run('block', 'E5 A5', 0.04, 0.14),
  toss: [['whoosh', 'A5', 0, 0.3]],
  clack: [
    ['block', 'B5', 0, 0.45],
    ['block', 'F#5', 0, 0.25],
    ['block', 'A5', 0.11, 0.24],
    ['block', 'B5', 0.18, 0.12],
  ],
  unfold: [...run('paper', 'A5 D6 A6', 0.07, 0.32), ['block', 'A4', 0.21, 0.3]],
  fold: [...run('paper', 'A6 D6 A5', 0.055, 0.24), ['block', 'D4', 0.17, 0.22]],
  snip: [...run('paper', 'D7 E7', 0.09, 0.2), ...run('block', 'A6 D7', 0.09, 0.26, 0.04)],
  rip: [['tear', 'A6', 0, 0.42]],
  snuff: [
    ['puff', 'D6', 0, 0.3],
    ['block', 'D4', 0.2, 0.3],
  ],
  relight: [['whoosh', 'A4', 0, 0.26], ...run('coin', 'D5 A5', 0.06, 0.14, 0.12)],
  token: [['block', 'D5', 0, 0.25], ...run('coin', 'D5 F#5 B5', 0.05, 0.18)],
  charm: run('coin', 'A6 D7', 0.05, 0.07),
  growl: [['growl', 'E2', 0, 0.15]],
  bark: run('bark', 'E4 D4', 0.18, 0.26),
  hum: [['hum', 'A3', 0, 0.16]],
  whistle: run('whistle', 'A6 B6', 0.2, 0.22),
  tinkle: run('brass', 'A6 A6', 0.1, 0.11),
  bell: run('brass', 'A5 F#5 A5 F#5', 0.14, 0.22),
  wake: [['drum', 'D3', 0, 0.3], ...run('block', 'D4 D4 A4', 0.12, 0.32)],
  grab: [
    ['paper', 'D5', 0, 0.35],
    ['drum', 'E3', 0.04, 0.4],
    ...run('block', 'B5 F#5', 0.06, 0.18, 0.1),
  ],
  ...Object.fromEntries(LINKS),
  cascade: [
    ['drum', 'D3', 0, 0.35],
    ...run('bell', 'D5 A5 D6 F#6', 0.012, 0.12),
    ...run('coin', 'A6 D7 F#7', 0.07, 0.1, 0.12),
  ],
  fireworks: [
    ...run('drum', 'D2 A2 D3 A2 D3', 0.133, 0.36),
    ...run('pluck', 'D3 A3 D4 F#4', 0.015, 0.13),
    ...run('bell', 'D6 A5 D6 F#6 A6', 0.133, 0.15),
    ...run('bell', 'D5 F#5 A5 D7', 0.01, 0.1, 0.66),
    ...run('coin', 'F#7 D7 B6 E7 A6 D7 F#6 A6', 0.065, 0.06, 0.7),
  ],
  dive: [['whoosh', 'A5', 0, 0.26], ...run('chime', 'B5 F#5 D5 A4', 0.05, 0.11)],
  split: [['tear', 'D6', 0, 0.22], ...run('block', 'F#5 B5', 0.09, 0.26, 0.06)],
  roar: [['growl', 'B1', 0, 0.2], ...run('drum', 'B2 B2', 0.16, 0.45), ['brass', 'B3', 0, 0.22]],
};
