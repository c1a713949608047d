import { writeFileSync } from 'node:fs';
import { Mp3Encoder } from '@breezystack/lamejs';
import { LOUDEST_SAMPLE, SAMPLE_RATE } from '../instruments.js';
import { mix } from './mix.js';
import { SCORES } from './scores/index.js';

const KILOBITS_A_SECOND = 48;
/** `LOOP_MARGIN_SECONDS` of src/engine/tunes.ts, in samples. */
const MARGIN = SAMPLE_RATE / 2;

for (const [name, score] of Object.entries(SCORES)) {
  const loop = mix(score);
  const samples = Int16Array.from({ length: loop.length + 2 * MARGIN }, (_, index) =>
    Math.round(loop.at((index - MARGIN) % loop.length) * LOUDEST_SAMPLE),
  );
  const encoder = new Mp3Encoder(1, SAMPLE_RATE, KILOBITS_A_SECOND);
  const chunks = [encoder.encodeBuffer(samples), encoder.flush()];
  const file = new URL(`../../../public/music/${name}.mp3`, import.meta.url);
  writeFileSync(file, Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))));
}
