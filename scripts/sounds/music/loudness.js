// The ear's weighting after ITU-R BS.1770: a shelf that lifts the treble, then a cut of deep bass.
function weightingAt(sampleRate) {
  function section(hertz, quality, feedOf) {
    const k = Math.tan((Math.PI * hertz) / sampleRate);
    const scale = 1 + k / quality + k * k;
    return {
      feed: feedOf(k * k, k / quality).map((value) => value / scale),
      back: [(2 * (k * k - 1)) / scale, (1 - k / quality + k * k) / scale],
    };
  }
  const lift = 10 ** (4 / 20);
  const half = Math.sqrt(lift);
  return [
    section(1682, Math.SQRT1_2, (square, damping) => [
      lift + half * damping + square,
      2 * (square - lift),
      lift - half * damping + square,
    ]),
    section(38.1, 0.5, () => [1, -2, 1]),
  ];
}

function filter(samples, { feed, back }) {
  let near = 0;
  let far = 0;
  return samples.map((sample) => {
    const output = feed[0] * sample + near;
    near = feed[1] * sample - back[0] * output + far;
    far = feed[2] * sample - back[1] * output;
    return output;
  });
}

/** The mean loudness of mono samples, in LUFS, ungated. */
export function loudnessOf(samples, sampleRate) {
  const weighted = weightingAt(sampleRate).reduce(filter, samples);
  const power = weighted.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return 10 * Math.log10(power) - 0.691;
}
