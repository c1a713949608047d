/** Three breaths of a flute in slow 4/4, each answered by the harp, over chords that never settle. */
export const garden = {
  seconds: 40,
  echo: 0.5,
  chords: {
    G: 'G2 D3 A3 B3 D4',
    D: 'F#2 D3 A3 D4 E4',
    Em: 'E2 B2 G3 B3 D4',
    A: 'A2 E3 A3 B3 E4',
    Bm: 'B2 F#3 A3 D4 F#4',
  },
  harmony: `
    G  D  Em A
    G  D  Bm Bm
    Em G  A  A`,
  parts: [
    {
      instrument: 'flute',
      decibels: 0,
      bars: `
        . . B4 D5 E5 - - -  | F#5 - - E5 A4 - - - | B4 - - - - - . .  | .
        . . B4 D5 E5 - A5 - | F#5 - - - E5 - D5 E5 | F#5 - - - - - . . | .
        . . B5 - A5 - E5 -  | D5 - - E5 B4 - - -  | A4 - - - - - . .  | .`,
    },
    {
      instrument: 'harp',
      decibels: -6,
      bars: `
        . | . | . | . E5 B4 A4 - - E5 -
        . | . | . | . B5 F#5 E5 - - D5 -
        . | . | . | . A5 E5 - B4 - A4 -`,
    },
    { instrument: 'harp', decibels: -3, bars: '2 3 5 - - - . . | 2 - 4 - - 5 - -' },
    { instrument: 'strings', decibels: -9, bars: '3+5' },
    { instrument: 'bass', decibels: -8, bars: '1' },
  ],
};
