import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import wavefile from 'wavefile';
import { CUES } from '../../src/engine/cues';
import { render } from './instruments.js';
import { SCORE } from './score.js';

test.each(CUES)('%s.wav is audible, unclipped and as long as its score', (cue) => {
  const samples = new wavefile.WaveFile(readFileSync(`public/sounds/${cue}.wav`)).getSamples();
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) / 32_768;
  expect(peak).toBeGreaterThan(0.08);
  expect(peak).toBeLessThan(0.95);
  expect(samples).toHaveLength(render(SCORE[cue]).length);
});
