import type { Member } from './fields';

/**
 * A picture of a formation. `a`, `b` and `c` are the three shapes, in an order that the seed draws.
 * A capital is a spirit of the `special` kind, and anything else is a gap.
 */
export interface Formation {
  special: Member['kind'];
  rows: readonly string[];
}

/** Formations of which the seed picks one. */
export type Pool = readonly [Formation, ...Formation[]];

function drawn(special: Member['kind'], picture: string): Formation {
  return { special, rows: picture.trim().split(/\s+/) };
}

// Tokens are scarce, so a district has only two groups of five or more. Those groups are thin, so
// that a careless shot cuts them in two.

// oxfmt-ignore
export const HARBOUR: readonly Pool[] = [
  [
    // A boat.
    drawn('diver', `
      ...ccc...
      baaacaaaa
      bbabbbccc
      .ccccbbc.
    `),
    // An anchor.
    drawn('diver', `
      ..ccaaa..
      b..cca..a
      bbaabbbaa
      .aabbccc.
    `),
  ],
  [
    // A wave.
    drawn('diver', `
      aab...bbb
      aabbbcbaa
      ccCacccaA
      ...aaa...
    `),
    // A crab.
    drawn('diver', `
      aa.....bb
      aabbbccbb
      .cCaacaa.
      cc.aaC.aa
    `),
  ],
  [
    // A fish.
    drawn('diver', `
      ..cbba..c
      cccababbc
      BbbabaBbc
      ..baaa..C
    `),
    // A net.
    drawn('diver', `
      bbbccccaa
      babbbbAac
      aa.ccc.cc
      A...c...C
    `),
  ],
];

// oxfmt-ignore
export const GARDEN: readonly Pool[] = [
  [
    // Two hedges.
    drawn('splitter', `
      bbbc.abba
      cbcc.aaba
      ccaC.ccba
      .Aa...cC.
    `),
    // A bridge.
    drawn('splitter', `
      ..caacc..
      cccaacbba
      aabbBcbba
      aA.....Aa
    `),
  ],
  [
    // A butterfly.
    drawn('splitter', `
      aaa...ccc
      cccc.cbbc
      .abbbccb.
      AaA.B.Cbb
    `),
    // Wisteria.
    drawn('splitter', `
      abbaabbbb
      abbaAcaaa
      a.Cc.cC.a
      A..c.c..a
    `),
  ],
  [
    // A fan.
    drawn('splitter', `
      bbcbbabcc
      BbcababcC
      .cCabaBb.
      ...aaa...
    `),
    // A lotus.
    drawn('splitter', `
      a..cbb..a
      acccbccca
      aaaaaabcA
      ..CcCbB..
    `),
  ],
];

// oxfmt-ignore
export const TOWER: readonly Pool[] = [
  [
    // A gate.
    drawn('changer', `
      ccccbcccc
      .aaabbaa.
      cbb...aCc
      ccB...aac
    `),
    // A stair.
    drawn('changer', `
      Cccbbb...
      cbbabaab.
      .bbaccabb
      ...aCcaab
    `),
  ],
  [
    // A pagoda.
    drawn('changer', `
      ...CcC...
      bBbbcbccc
      ..acbbc..
      aaaccaaaa
    `),
    // A bat.
    drawn('changer', `
      a..b.a..b
      AabbcAabb
      accbcaccb
      .cC.c.cc.
    `),
  ],
  [
    // Battlements.
    drawn('changer', `
      bc.aac.cc
      bcccacbbc
      BbaCccbaA
      .aa...aa.
    `),
    // A bell.
    drawn('changer', `
      ..abccB..
      .cabbcbb.
      .cabaaab.
      CcaAacccc
    `),
  ],
];

/** Each phase is a formation. The dashes are the cells that the great spirit covers. */
// oxfmt-ignore
export const GREAT_PHASES: readonly Pool[] = [
  [
    // It hides behind one wall.
    drawn('great', `
      .bb---cb.
      .ba-A-ab.
      .ba---cc.
      ..ccbbb..
    `),
  ],
  [
    // Its wings lead to it.
    drawn('great', `
      aa.---.aa
      cbb-B-baa
      cc.---cc.
      ..aaaacc.
    `),
  ],
  [
    // It fills the sky.
    drawn('great', `
      aac---cbb
      aa.-C-.bb
      bbc---ca.
      bbaaabba.
    `),
  ],
];
