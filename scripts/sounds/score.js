const run = (instrument, pitches, gap, level, start = 0) =>
  pitches.split(' ').map((pitch, index) => [instrument, pitch, start + index * gap, level]);

/** The notes of each sound, by cue name. */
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
};
