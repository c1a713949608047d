// All sound is in D major without its C sharp, which would clash with the effects' D. The effects
// also leave out G, so that any of them can overlap.
const SEMITONES_FROM_A = { D: -7, E: -5, 'F#': -3, G: -2, A: 0, B: 2 };

/** The frequency of a note such as `F#5`. */
export function hertzOf(pitch) {
  const semitones = SEMITONES_FROM_A[pitch?.slice(0, -1)];
  const hertz = 440 * 2 ** (Number(pitch?.at(-1)) - 4 + semitones / 12);
  if (Number.isNaN(hertz)) throw new Error(`${pitch} is not a note of the scale`);
  return hertz;
}
