// Sounds that are blown, sung or torn, and so cannot be made of fading partials.
//   rise       share of its `seconds` in which it swells to full level
//   bend       the pitch at the start, middle and end, as ratios
//   harmonics  the level of each, for a sung voice
//   hiss       for any other, the width of its band of noise, as a share of the pitch
//   flutter    [dips in level a second, their depth from 0 to 1]
export const VOICES = {
  whoosh: { seconds: 0.2, rise: 0.4, bend: [0.6, 1.3, 0.8], hiss: 0.25 },
  paper: { seconds: 0.07, rise: 0.15, bend: [0.8, 1, 1.2], hiss: 0.7 },
  tear: { seconds: 0.3, rise: 0.5, bend: [0.6, 0.9, 1.5], hiss: 0.5, flutter: [55, 0.9] },
  puff: { seconds: 0.26, rise: 0.08, bend: [1.4, 0.8, 0.4], hiss: 0.5 },
  growl: {
    seconds: 0.45,
    rise: 0.3,
    bend: [0.9, 1.05, 0.9],
    harmonics: [0.6, 0.7, 1, 0.9, 0.7, 0.5, 0.4, 0.3, 0.2],
    flutter: [27, 0.85],
  },
  bark: {
    seconds: 0.12,
    rise: 0.15,
    bend: [1.1, 1.15, 0.6],
    harmonics: [0.7, 1, 0.9, 0.5, 0.45, 0.25, 0.1],
    flutter: [90, 0.5],
  },
  hum: { seconds: 0.36, rise: 0.3, bend: [1, 1, 1.335], harmonics: [1, 0.45, 0.2, 0.06] },
  whistle: {
    seconds: 0.2,
    rise: 0.2,
    bend: [0.89, 1, 1],
    harmonics: [1, 0.08],
    flutter: [38, 0.5],
  },
};

/** Seeded noise through a band-pass filter. `turn` is the pitch, in radians a sample. */
function hissing(width) {
  let seed = 1;
  let low = 0;
  let band = 0;
  return (turn) => {
    seed = (seed * 16_807) % 2_147_483_647;
    const tuning = 2 * Math.sin(turn / 2);
    low += tuning * band;
    band += tuning * (seed / 2 ** 30 - 1 - low - width * band);
    return band * Math.sqrt(width / tuning);
  };
}

function singing(harmonics) {
  let phase = 0;
  return (turn) => {
    phase += turn;
    return harmonics.reduce((sum, level, index) => sum + level * Math.sin(phase * (index + 1)), 0);
  };
}

/** The samples of one note of a voice. */
export function voice(name, hertz, sampleRate) {
  const { seconds, rise, bend, hiss, harmonics, flutter = [0, 0] } = VOICES[name];
  const next = harmonics ? singing(harmonics) : hissing(hiss);
  const length = Math.round(seconds * sampleRate);
  return Array.from({ length }, (_, index) => {
    const part = index / length;
    const ratio = bend[1] + Math.abs(2 * part - 1) * (bend[part < 0.5 ? 0 : 2] - bend[1]);
    const envelope = Math.sin((Math.PI / 2) * Math.min(part / rise, (1 - part) / (1 - rise)));
    const dip = flutter[1] * Math.sin(Math.PI * flutter[0] * part * seconds) ** 2;
    return envelope * (1 - dip) * next((2 * Math.PI * hertz * ratio) / sampleRate);
  });
}
