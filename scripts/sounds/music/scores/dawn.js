/** The harbour's opening notes, broadened into 4/4 in D major, rise to the top and come home. */
export const dawn = {
  seconds: 36,
  echo: 0.35,
  chords: {
    D: 'D2 D3 F#3 A3 D4',
    'D/F#': 'F#2 D3 A3 D4 F#4',
    G: 'G2 D3 G3 B3 D4',
    A: 'A2 E3 A3 B3 E4',
    Bm: 'B2 F#3 B3 D4 F#4',
    Em: 'E2 E3 G3 B3 E4',
  },
  harmony: `
    D  Bm   G  A
    D  Bm   Em A
    G  D/F# A  D`,
  parts: [
    {
      instrument: 'flute',
      decibels: 0,
      bars: `
        F#4 - - A4 B4 - A4 - | D5 - - - - - B4 D5  | E5 - - D5 B4 - D5 -  | A4 - - - - - . .
        F#4 - - A4 B4 - D5 - | F#5 - - - - - E5 D5 | E5 - - F#5 G5 - F#5 - | E5 - - - - . F#5 A5
        B5 - - - A5 - G5 -   | A5 - - F#5 D5 - - - | E5 - - F#5 E5 - B4 - | D5 - - - - - . .`,
    },
    {
      instrument: 'reed',
      decibels: -8,
      bars: `
        .       | .      | .     | . . E4 -
        D4 F#4  | B4 A4  | G4 B4 | A4
        D5 B4   | A4 F#4 | A4 G4 | F#4 - - .`,
    },
    { instrument: 'harp', decibels: -4, bars: '2 3 4 5 - 4 3 4' },
    { instrument: 'strings', decibels: -5, bars: '3+4+5' },
    { instrument: 'bass', decibels: -5, bars: '1 - - 1' },
  ],
};
