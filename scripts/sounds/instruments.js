import { hertzOf } from './pitch.js';
import { voice, VOICES } from './voices.js';

// Instruments as sums of fading sine partials: [frequency ratio, level, seconds to fade by 1/e].
const PARTIALS = {
  block: [
    [1, 1, 0.03],
    [2.57, 0.45, 0.014],
    [4.2, 0.2, 0.008],
  ],
  pluck: [
    [1, 1, 0.13],
    [2, 0.5, 0.08],
    [3, 0.3, 0.05],
    [4, 0.14, 0.035],
    [5, 0.08, 0.02],
  ],
  bell: [
    [1, 1, 0.2],
    [2, 0.3, 0.14],
    [2.76, 0.24, 0.09],
    [5.4, 0.08, 0.04],
  ],
  chime: [
    [1, 1, 0.09],
    [2, 0.35, 0.07],
    [4, 0.2, 0.03],
    [0.5, 0.25, 0.06],
  ],
  coin: [
    [1, 1, 0.07],
    [1.5, 0.4, 0.05],
    [2.76, 0.3, 0.03],
  ],
  brass: [
    [0.5, 0.4, 0.1],
    [1, 1, 0.1],
    [1.19, 0.6, 0.08],
    [2, 0.7, 0.07],
    [3.01, 0.45, 0.05],
    [4.2, 0.3, 0.02],
  ],
  drum: [
    [1, 1, 0.08],
    [1.59, 0.6, 0.05],
    [2.3, 0.4, 0.03],
    [3.6, 0.3, 0.012],
  ],
};

export const SAMPLE_RATE = 22_050;
/** The peak of a 16-bit sample. */
export const LOUDEST_SAMPLE = 32_767;
const ATTACK_SECONDS = 0.002;
const FADES_TO_SILENCE = 6;

/** Mixes notes, each [instrument, pitch, start in seconds, level], into samples. */
export function render(notes) {
  const samples = [];
  for (const [instrument, pitch, start, level] of notes) {
    const first = Math.round(start * SAMPLE_RATE);
    if (instrument in VOICES) {
      for (const [index, wave] of voice(instrument, hertzOf(pitch), SAMPLE_RATE).entries()) {
        samples[first + index] = (samples[first + index] ?? 0) + level * wave;
      }
      continue;
    }
    for (const [ratio, strength, fade] of PARTIALS[instrument]) {
      const hertz = hertzOf(pitch) * ratio;
      if (hertz >= SAMPLE_RATE / 2) continue;
      for (let index = 0; index < fade * FADES_TO_SILENCE * SAMPLE_RATE; index += 1) {
        const time = index / SAMPLE_RATE;
        const envelope = Math.min(1, time / ATTACK_SECONDS) * Math.exp(-time / fade);
        const wave = Math.sin(2 * Math.PI * hertz * time);
        samples[first + index] = (samples[first + index] ?? 0) + level * strength * envelope * wave;
      }
    }
  }
  return Array.from(samples, (sample = 0) => Math.tanh(sample));
}
