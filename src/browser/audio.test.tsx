import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createSpeaker } from './audio';

const node = () => ({ connect() {}, gain: { setValueAtTime() {}, setTargetAtTime() {} } });
let started;
let requests;

/** Howler keeps its first context for good, so the tests share one. */
const context = {
  addEventListener() {},
  createGain: node,
  createBufferSource: () => ({ ...node(), playbackRate: node().gain, start: () => (started += 1) }),
  decodeAudioData: (_, onDecoded) => onDecoded({ duration: 1 }),
  async resume() {
    await Promise.resolve();
    context.state = 'running';
  },
};

beforeEach(() => {
  started = 0;
  requests = [];
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.spyOn(HTMLMediaElement.prototype, 'canPlayType').mockReturnValue('probably');
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  vi.stubGlobal(
    'XMLHttpRequest',
    class {
      open = (_, url) => (this.url = url);
      send = () => requests.push(this);
    },
  );
});

function openSpeaker(state) {
  context.state = state;
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const speaker = createSpeaker(life.signal);
  return async (cue) => {
    speaker.play(cue, 1);
    await vi.advanceTimersByTimeAsync(1);
  };
}

const requestsFor = (cue) => requests.filter(({ url }) => url.endsWith(`/${cue}.wav`));

async function answer(cue, status) {
  Object.assign(requestsFor(cue).at(-1), { status }).onload();
  await vi.advanceTimersByTimeAsync(1);
}

test('a player with only a gamepad, which sends no gesture event, gets sound', async () => {
  const userActivation = { hasBeenActive: false };
  navigator.userActivation = userActivation;
  onTestFinished(() => delete navigator.userActivation);
  const play = openSpeaker('suspended');
  await answer('press', 200);
  await play('press');
  expect(context.state).toBe('suspended');

  userActivation.hasBeenActive = true;
  await play('press');
  await play('press');
  expect([context.state, started]).toEqual(['running', 1]);
});

test('a sound that failed to load is asked for again, but not at every cue', async () => {
  const play = openSpeaker('running');
  await answer('coin', 503);
  await play('coin');
  expect(requestsFor('coin')).toHaveLength(1);

  await vi.advanceTimersByTimeAsync(10_000);
  await play('coin');
  expect(requestsFor('coin')).toHaveLength(2);
  await answer('coin', 200);
  expect(started).toBe(0);
  await play('coin');
  expect(started).toBe(1);
});
