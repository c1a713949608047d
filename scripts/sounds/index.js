import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { LOUDEST_SAMPLE, render, SAMPLE_RATE } from './instruments.js';
import { SCORE } from './score.js';

for (const [name, notes] of Object.entries(SCORE)) {
  const wav = new wavefile.WaveFile();
  const samples = render(notes).map((sample) => Math.round(sample * LOUDEST_SAMPLE));
  wav.fromScratch(1, SAMPLE_RATE, '16', samples);
  writeFileSync(new URL(`../../public/sounds/${name}.wav`, import.meta.url), wav.toBuffer());
}
