import { SAMPLE_RATE } from '../instruments.js';
import { perform } from './band.js';
import { loudnessOf } from './loudness.js';
import { notesOf } from './notation.js';

const TUNE_LUFS = -28;
/** In samples; primes, so that their echoes do not pile up on one pitch. */
const ECHO_DELAYS = [557, 647, 743, 859, 967, 1091, 1213, 1361];
const SCATTER_DELAYS = [223, 113, 41];
const ECHO_SECONDS = 1.8;
const ECHO_BRIGHTNESS = 0.6;

function atLoudness(samples, lufs) {
  const gain = 10 ** ((lufs - loudnessOf(samples, SAMPLE_RATE)) / 20);
  return samples.map((sample) => sample * gain);
}

const add = (one, other) => one.map((sample, index) => sample + other[index]);

/** Runs a delay line round the loop twice, so that the end's echoes are in the beginning. */
function throughDelay(samples, delay, step) {
  const line = new Float64Array(delay);
  const output = new Float64Array(samples.length);
  for (let index = 0; index < 2 * samples.length; index += 1) {
    const at = index % samples.length;
    [output[at], line[index % delay]] = step(samples[at], line[index % delay]);
  }
  return output;
}

function echo(samples, delay) {
  const feedback = 0.001 ** (delay / SAMPLE_RATE / ECHO_SECONDS);
  let dulled = 0;
  return throughDelay(samples, delay, (input, delayed) => {
    dulled += ECHO_BRIGHTNESS * (delayed - dulled);
    return [delayed, input + feedback * dulled];
  });
}

function scatter(samples, delay) {
  return throughDelay(samples, delay, (input, delayed) => {
    const stored = input + delayed / 2;
    return [delayed - stored / 2, stored];
  });
}

/** One turn of a tune, whose last sample leads into its first. */
export function mix(score) {
  const length = score.seconds * SAMPLE_RATE;
  const dry = score.parts
    .map((part) =>
      atLoudness(perform(part.instrument, notesOf(score, part), length), part.decibels),
    )
    .reduce(add);
  const echoes = ECHO_DELAYS.map((delay) => echo(dry, delay)).reduce(add);
  const room = SCATTER_DELAYS.reduce(scatter, echoes);
  const roomLufs = loudnessOf(dry, SAMPLE_RATE) + 20 * Math.log10(score.echo);
  return atLoudness(add(dry, atLoudness(room, roomLufs)), TUNE_LUFS);
}
