import { hertzOf } from '../pitch.js';

const STROKES = { X: 1, x: 0.55 };
const OFFBEAT_FORCE = 0.85;

const words = (text) => text.trim().split(/\s+/);

function soundsOf(step, chord, force) {
  if (step === '.') return [];
  if (step in STROKES) return [{ hertz: 0, force: STROKES[step] }];
  return step
    .split('+')
    .map((name) => ({ hertz: hertzOf(/^\d$/.test(name) ? chord[name - 1] : name), force }));
}

/** Reads a part into notes, each { hertz, force, start, seconds }. docs/art.md has the notation. */
export function notesOf(score, part) {
  const harmony = words(score.harmony);
  const bars = part.bars.trim().split(/\s*[|\n]\s*/);
  if (harmony.length % bars.length !== 0) {
    throw new Error(`${bars.length} bars of ${part.instrument} do not fill ${harmony.length}`);
  }
  const barSeconds = score.seconds / harmony.length;
  const notes = [];
  let sounding = [];
  for (const [bar, chordName] of harmony.entries()) {
    const chord = words(score.chords[chordName]);
    const steps = words(bars[bar % bars.length]);
    const seconds = barSeconds / steps.length;
    for (const [index, step] of steps.entries()) {
      if (step === '-') {
        for (const note of sounding) note.seconds += seconds;
        continue;
      }
      const start = bar * barSeconds + index * seconds;
      const sounds = soundsOf(step, chord, index === 0 ? 1 : OFFBEAT_FORCE);
      sounding = sounds.map((sound) => ({ ...sound, start, seconds }));
      notes.push(...sounding);
    }
  }
  return notes;
}
