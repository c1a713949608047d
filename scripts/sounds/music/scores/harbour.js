/** A boat song in D major and 6/8: a call, its answer, and a higher strain that leads back. */
export const harbour = {
  seconds: 36,
  echo: 0.25,
  chords: {
    D: 'D2 A2 F#3 A3 D4',
    G: 'G2 D3 G3 B3 D4',
    A: 'A2 E3 A3 B3 E4',
    Bm: 'B2 F#2 F#3 B3 D4',
    Em: 'E2 B2 G3 B3 E4',
  },
  harmony: `
    D  D  G  D   Bm G  Em A
    D  D  G  Bm  G  A  D  D
    Bm G  D  A   Bm G  Em A`,
  parts: [
    {
      instrument: 'reed',
      decibels: 0,
      bars: `
        F#4 - A4 B4 - A4 | D5 - - A4 - -  | B4 - D5 E5 - D5  | A4 - - - - .
        F#4 - A4 B4 - D5 | E5 - D5 B4 - - | G4 - B4 A4 - F#4 | E4 - - - . .

        F#4 - A4 B4 - A4 | D5 - - F#5 - - | E5 - D5 B4 - D5  | F#5 - - - - .
        E5 - D5 B4 - A4  | E5 - - A4 - B4 | D5 - - - - -     | - - . . . .

        . | . | . | .
        . | . | . | .`,
    },
    {
      instrument: 'flute',
      decibels: -3,
      bars: `
        . | . | . | .
        . | . | . | .

        . | . | . | .
        . | . | . | . . . . . A4

        B4 - - F#5 - E5  | D5 - E5 B4 - -  | A4 - - F#5 - D5 | E5 - - - . .
        D5 - - F#5 - A5  | B5 - A5 E5 - D5 | E5 - D5 B4 - G4 | A4 - - - . .`,
    },
    { instrument: 'harp', decibels: -2, bars: '. 3 4 5 - 4 | . 3 4 5 4 3' },
    { instrument: 'bass', decibels: -3, bars: '1 - - 2 - .' },
    { instrument: 'brush', decibels: -20, bars: '. . x X . x' },
  ],
};
