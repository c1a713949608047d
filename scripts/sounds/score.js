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
  payout: run('coin', 'D6 F#6 A6 B6 D7 A6 D7', 0.055, 0.17),
};
