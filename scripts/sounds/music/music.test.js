import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOOP_MARGIN_SECONDS, TUNES } from '../../../src/engine/tunes';
import { loudnessOf } from './loudness.js';
import { notesOf } from './notation.js';
import { SCORES } from './scores/index.js';

const bytesOf = (tune) => statSync(`public/music/${tune}.mp3`).size;
const BYTES_A_SECOND = 6000;

test.each(TUNES)('%s has a score in whole seconds, and a file of that length', (tune) => {
  const score = SCORES[tune];
  for (const part of score.parts) expect(notesOf(score, part)).not.toEqual([]);
  expect(Math.round(bytesOf(tune) / BYTES_A_SECOND - 2 * LOOP_MARGIN_SECONDS)).toBe(score.seconds);
});

test.each(TUNES)('%s is a download of under 250 kB', (tune) => {
  expect(bytesOf(tune)).toBeLessThan(250_000);
});

test('a part repeats, holds across a bar line, and follows the chords', () => {
  const score = { seconds: 8, chords: { low: 'A2', high: 'A3' }, harmony: 'low low high high' };
  const read = (bars) => notesOf(score, { bars }).map((n) => [n.hertz, n.start, n.seconds].join());
  expect(read('1 A4 | - .')).toEqual(['110,0,1', '440,1,2', '220,4,1', '440,5,2']);
  expect(() => read('C4')).toThrow('C4 is not a note');
  expect(() => read('1 | 1 | 1')).toThrow('do not fill');
});

test('a full-scale tone of 997 Hz measures -3 LUFS', () => {
  const tone = Float64Array.from({ length: 22_050 }, (_, index) =>
    Math.sin((2 * Math.PI * 997 * index) / 22_050),
  );
  expect(loudnessOf(tone, 22_050)).toBeCloseTo(-3, 0);
});
