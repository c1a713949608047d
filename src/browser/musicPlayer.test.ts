import { expect, test, vi } from 'vitest';
import { closeLoop } from './musicLoop';
import { createMusicPlayer } from './musicPlayer';

/** A music player of 30-second loops, on a fake audio context that only records calls. */
function openPlayer(state = 'running') {
  const sources = [];
  const node = () => ({
    connect(next) {
      this.next = next;
    },
  });
  const context = Object.assign(new EventTarget(), {
    state,
    currentTime: 0,
    createGain() {
      const gain = { setTargetAtTime: (value) => (gain.value = value) };
      return { ...node(), gain };
    },
    createBufferSource() {
      const source = {
        ...node(),
        start: (_, offset) => (source.from = Math.round((offset - source.loopStart) * 100) / 100),
        stop: (time) => (source.ringsFor = time - context.currentTime),
      };
      sources.push(source);
      return source;
    },
  });
  const load = vi.fn(async (tune) => ({ buffer: tune, seconds: 30 }));
  const play = createMusicPlayer(context, load);
  const loaded = () => new Promise((resolve) => setImmediate(resolve));
  return {
    load,
    sources,
    /** Each source that is not stopping: its tune, where it began, and its level. */
    heard: () =>
      sources
        .filter(({ ringsFor }) => ringsFor === undefined)
        .map(({ buffer, from, next }) => [buffer, from, next.gain.value * next.next.gain.value]),
    at(time, tune, changes = {}) {
      context.currentTime = time;
      play({ tune, volume: 0.5, paused: false, ...changes });
      return loaded();
    },
    turn(next) {
      context.state = next;
      context.dispatchEvent(new Event('statechange'));
    },
  };
}

test('a tune is fetched once, when it is wanted aloud, and a new volume does not restart it', async () => {
  const player = openPlayer();
  await player.at(0, null);
  await player.at(0, 'tower', { volume: 0 });
  expect(player.load).not.toHaveBeenCalled();
  await Promise.all([player.at(1, 'tower'), player.at(1, 'tower')]);
  await player.at(2, 'tower', { volume: 0.9 });
  expect(player.load.mock.calls).toEqual([['tower']]);
  expect(player.heard()).toEqual([['tower', 0, 0.9]]);
  expect(player.sources).toMatchObject([{ loop: true, loopStart: 0.5, loopEnd: 30.5 }]);
});

test('a change cross-fades', async () => {
  const player = openPlayer();
  await player.at(0, 'harbour');
  await player.at(5, 'garden');
  expect(player.sources[0].next.gain.value).toBe(0);
  expect(player.sources[0].ringsFor).toBeGreaterThan(1);
  expect(player.heard()).toEqual([['garden', 0, 0.5]]);
});

test.each([
  [11, 11],
  [20, 0],
])('dropped at 10 s and wanted at %i s, a tune plays from %i s', async (time, from) => {
  const player = openPlayer();
  await player.at(0, 'dawn');
  await player.at(10, null);
  expect(player.heard()).toEqual([]);
  await player.at(time, 'dawn');
  expect(player.heard()).toEqual([['dawn', from, 0.5]]);
});

test.each([{ paused: true }, { volume: 0 }])(
  '%o stops at once and keeps the place',
  async (hush) => {
    const player = openPlayer();
    await player.at(0, 'tower');
    await player.at(42, 'tower', hush);
    expect(player.sources[0].ringsFor).toBeLessThan(0.15);
    expect(player.sources[0].next.next.gain.value).toBe(0);
    await player.at(99, 'tower');
    expect(player.heard()).toEqual([['tower', 12, 0.5]]);
  },
);

test('a tune waits for a suspended context, and comes back after an interruption', async () => {
  const player = openPlayer('suspended');
  await player.at(0, 'garden');
  expect(player.sources).toEqual([]);
  player.turn('running');
  await player.at(7, 'garden');
  player.turn('interrupted');
  player.turn('running');
  expect(player.heard()).toEqual([['garden', 7, 0.5]]);
});

test('a tune that arrives after its scene has gone is not played', async () => {
  const player = openPlayer();
  await Promise.all([player.at(0, 'harbour'), player.at(0, 'tower')]);
  expect(player.sources.map(({ buffer }) => buffer)).toEqual(['tower']);
});

test('a tune that cannot load is silent, and is tried again at the next change', async () => {
  const player = openPlayer();
  player.load.mockRejectedValueOnce(new Error('offline'));
  await player.at(0, 'harbour');
  expect([player.load.mock.calls.length, player.heard()]).toEqual([1, []]);
  await player.at(1, 'harbour');
  expect(player.heard()).toEqual([['harbour', 0, 0.5]]);
});

test.each([-0.05, 0, 0.15])('a loop closes when the decoder adds %f s', (padding) => {
  const samples = Float32Array.from({ length: (4 + padding) * 1000 }, (_, index) => index);
  const buffer = { duration: 4 + padding, sampleRate: 1000, getChannelData: () => samples };
  expect(closeLoop(buffer).seconds).toBe(3);
  expect([samples[3449], samples[3499], samples[500]]).toEqual([3449, 499, 500]);
});
