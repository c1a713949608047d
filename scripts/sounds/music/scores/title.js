/** A lantern procession in D major and 4/4: a call on the flute, and a reed that sets off with it. */
export const title = {
  seconds: 32,
  echo: 0.3,
  chords: {
    D: 'D2 A2 F#3 A3 D4',
    G: 'G2 D3 G3 B3 D4',
    A: 'A2 E3 A3 B3 E4',
    Bm: 'B2 F#2 F#3 B3 D4',
    Em: 'E2 B2 G3 B3 E4',
  },
  harmony: `
    D  G  Bm A
    D  G  Em A
    Bm G  A  D`,
  parts: [
    {
      instrument: 'flute',
      decibels: 0,
      bars: `
        A4 - D5 - - E5 F#5 -  | E5 - D5 B4 - - . .  | B4 - D5 - - E5 F#5 A5 | E5 - - - - - . .
        A4 - D5 - - E5 F#5 -  | B5 - A5 G5 - - D5 - | E5 - - D5 B4 - D5 -   | E5 - - - - - . .
        F#5 - - A5 F#5 - E5 D5 | B4 - D5 - G5 - F#5 - | E5 - - D5 B4 - A4 B4 | D5 - - - - - . .`,
    },
    {
      instrument: 'reed',
      decibels: -7,
      bars: `
        .      | . . G4 B4 | .     | . A4 B4 E4
        F#4 A4 | G4 B4     | G4    | A4 - B4 A4
        B4 F#4 | G4 B4     | A4 E4 | F#4 - - .`,
    },
    { instrument: 'harp', decibels: -3, bars: '3 . 4 5 . 4 5 4 | 3 . 4 5 . 5 4 3' },
    { instrument: 'strings', decibels: -9, bars: '3+4' },
    { instrument: 'bass', decibels: -4, bars: '1 - . 1 2 - . .' },
    { instrument: 'tom', decibels: -15, bars: 'D3 . . A3 D3 . . . | D3 . . A3 D3 . A3 A3' },
  ],
};
