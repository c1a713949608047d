import { SAMPLE_RATE } from '../instruments.js';

// The band has no bell, block or coin, so that no note is taken for an effect.
//   partials  [frequency ratio, level, seconds to fade by 1/e]
//   attack    seconds to full level
//   release   seconds to fade by 1/e once the note is let go
//   vibrato   share of the pitch by which a held note wavers
//   bend      share of the pitch by which a drum starts sharp
//   noise     [level, seconds to fade by 1/e, brightness from 0 to 1]
const harmonics = (levels, fade) =>
  levels.map((level, index) => [index + 1, level, fade / (1 + index * 0.6)]);

const BAND = {
  flute: {
    partials: harmonics([1, 0.22, 0.09, 0.02], 4),
    attack: 0.07,
    release: 0.06,
    vibrato: 0.004,
    noise: [0.06, 0.25, 0.25],
  },
  reed: {
    partials: harmonics([1, 0.3, 0.42, 0.12, 0.12, 0.04, 0.03], 3),
    attack: 0.04,
    release: 0.045,
    vibrato: 0.002,
  },
  strings: {
    partials: [...harmonics([1, 0.4, 0.2, 0.1, 0.05], 12), [1.004, 0.3, 12], [1.994, 0.2, 8]],
    attack: 0.6,
    release: 0.25,
  },
  harp: { partials: harmonics([1, 0.5, 0.24, 0.12, 0.06, 0.03], 0.8), attack: 0.006, release: 0.2 },
  // Its overtones carry the line on a phone, which cannot play the fundamental.
  bass: { partials: harmonics([1, 0.7, 0.4, 0.2, 0.08], 1.4), attack: 0.015, release: 0.07 },
  taiko: {
    partials: [
      [1, 1, 0.2],
      [1.5, 0.5, 0.11],
      [2, 0.4, 0.08],
      [3.1, 0.25, 0.05],
    ],
    attack: 0.004,
    release: 0.2,
    bend: 0.35,
    noise: [0.7, 0.025, 0.15],
  },
  tom: {
    partials: [
      [1, 1, 0.09],
      [1.5, 0.45, 0.06],
      [2.2, 0.3, 0.035],
    ],
    attack: 0.003,
    release: 0.1,
    bend: 0.2,
    noise: [0.5, 0.015, 0.3],
  },
  brush: { partials: [], attack: 0.012, release: 0.03, noise: [1, 0.035, 0.6] },
};

const FADES_TO_SILENCE = 7;
const VIBRATO_HERTZ = 5;
const VIBRATO_ONSET_SECONDS = 0.6;
const BEND_SECONDS = 0.025;
const TURN = 2 * Math.PI;

/** Noise, smoothed twice to dull it. It is seeded, so that a rebuild gives the same files. */
function createHiss(seed, brightness) {
  let state = seed;
  let once = 0;
  let twice = 0;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    once += brightness * (state / 2 ** 31 - once);
    twice += brightness * (once - twice);
    return twice;
  };
}

/** Plays notes into a loop of `length` samples. What rings past its end sounds at its start. */
export function perform(instrument, notes, length) {
  const { partials, attack, release, vibrato = 0, bend = 0, noise = [0, 1, 0] } = BAND[instrument];
  const [noiseLevel, noiseFade, brightness] = noise;
  const hiss = createHiss(1, brightness);
  const samples = new Float64Array(length);
  for (const { hertz, force, start, seconds } of notes) {
    const first = Math.round(start * SAMPLE_RATE);
    const count = (seconds + release * FADES_TO_SILENCE) * SAMPLE_RATE;
    let phase = 0;
    for (let index = 0; index < count; index += 1) {
      const time = index / SAMPLE_RATE;
      const depth = vibrato * Math.min(1, time / VIBRATO_ONSET_SECONDS);
      const drift =
        depth * Math.sin(TURN * VIBRATO_HERTZ * time) + bend * Math.exp(-time / BEND_SECONDS);
      phase += (TURN * hertz * (1 + drift)) / SAMPLE_RATE;
      let wave = noiseLevel * Math.exp(-time / noiseFade) * hiss();
      for (const [ratio, level, fade] of partials) {
        wave += level * Math.exp(-time / fade) * Math.sin(ratio * phase);
      }
      const rise = Math.sin((Math.PI / 2) * Math.min(1, time / attack)) ** 2;
      const fall = Math.exp(-Math.max(0, time - seconds) / release);
      samples[(first + index) % length] += force * rise * fall * wave;
    }
  }
  return samples;
}
