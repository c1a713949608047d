/** Drums in 3+3+2 under a B minor ostinato. The tune creeps, climbs, and hangs on the fifth. */
export const tower = {
  seconds: 32,
  echo: 0.2,
  chords: {
    Bm: 'B1 B2 F#3 A3 B3',
    G: 'G2 G2 D3 A3 B3',
    Em: 'E2 E3 G3 A3 B3',
    'F#': 'F#2 F#2 F#3 B3 E4',
  },
  harmony: `
    Bm Bm G  F#
    Bm Bm Em F#
    G  G  Em Em
    Bm G  F# F#`,
  parts: [
    {
      instrument: 'taiko',
      decibels: 0,
      bars: `
        B2 . . B2 . . F#2 . | B2 . . B2 . . F#2 F#2
        B2 . . B2 . . F#2 . | B2 . B2 . F#2 . F#2 F#2`,
    },
    {
      instrument: 'tom',
      decibels: -4,
      bars: `
        . . F#3 . . F#3 . B3 | . . F#3 . . B3 . .
        . . F#3 . . F#3 . B3 | . . B3 B3 . . F#3 . . B3 . B3 . F#3 . F#3`,
    },
    { instrument: 'brush', decibels: -15, bars: 'X . x x X . x . X . x x X . x x' },
    { instrument: 'harp', decibels: -4, bars: '2 3 5 2 3 5 4 3' },
    { instrument: 'bass', decibels: -7, bars: '1 - - 1 - - 1 -' },
    {
      instrument: 'reed',
      decibels: -2,
      bars: `
        B3 - . D4 E4 - F#4 - | - - - - . . E4 F#4 | G4 - - F#4 E4 - D4 -  | F#4 - - - - - . .
        B3 - . D4 E4 - F#4 - | B4 - - - . . A4 B4 | G4 - - A4 G4 - E4 -   | F#4 - - - - - . .
        B4 - . B4 D5 - B4 -  | E5 - - - D5 - . .  | B4 - . B4 E5 - D5 -   | B4 - - - G4 - A4 -
        B4 - - F#4 - - D4 -  | G4 - - E4 - - D4 E4 | F#4 - - - - - - -    | - - . . . . . .`,
    },
  ],
};
