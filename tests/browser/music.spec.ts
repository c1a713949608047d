import { expect, test } from './fixtures';

/** Runs in the page: keeps every looping source. */
function watchLoops() {
  window.loops = [];
  window.AudioContext = class extends AudioContext {
    createGain() {
      window.device = this;
      return super.createGain();
    }
    createBufferSource() {
      const source = super.createBufferSource();
      source.addEventListener('ended', () => (source.hasEnded = true));
      queueMicrotask(() => source.loop && loops.push(source));
      return source;
    }
  };
}

/** Runs in the page: plays across the loop point, and compares the bend there with those nearby. */
async function seamOfLoop() {
  const { buffer, loopStart, loopEnd } = loops[0];
  const half = buffer.sampleRate / 10;
  const context = new OfflineAudioContext(1, 2 * half, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
  source.connect(context.destination);
  source.start(0, loopEnd - 0.1);
  const wave = (await context.startRendering()).getChannelData(0);
  const bends = wave.slice(2).map((next, at) => Math.abs(next - 2 * wave[at + 1] + wave[at]));
  const atSeam = Math.max(...bends.slice(half - 4, half + 4));
  const nearby = Math.max(...bends.fill(0, half - 4, half + 4));
  return { seconds: loopEnd - loopStart, isSmooth: atSeam < nearby };
}

test('a scene fetches its own tune, loops it without a click, and pauses it', async ({
  page,
  game,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/\w+\.mp3$/) ?? [])));
  const playing = () => page.evaluate(() => loops.filter((loop) => !loop.hasEnded).length);
  await page.addInitScript(watchLoops);
  await game.open();
  await Promise.all([page.waitForResponse('**/press.wav'), page.keyboard.press('Shift')]);
  expect(fetched).toEqual([]);

  await game.button('Start').click();
  await game.scene('duel');
  await expect.poll(playing).toBe(1);
  expect(await page.evaluate(seamOfLoop)).toEqual({ seconds: 36, isSmooth: true });

  await page.keyboard.press('Escape');
  await expect.poll(playing).toBe(0);
  await page.keyboard.press('Escape');
  await expect.poll(playing).toBe(1);
  expect(fetched).toEqual(['harbour.mp3']);
});

test('muting puts the audio device to sleep, and the tune comes back after it', async ({
  page,
  game,
}) => {
  const state = () => page.evaluate(() => window.device?.state);
  const playing = () => page.evaluate(() => loops.filter((loop) => !loop.hasEnded).length);
  await page.addInitScript(watchLoops);
  await game.open('#/duel');
  await page.keyboard.press('Shift');
  await expect.poll(playing).toBe(1);

  await page.keyboard.press('m');
  await expect.poll(state).toBe('suspended');
  await page.keyboard.press('Shift');
  await game.phase('shake');
  expect(await state()).toBe('suspended');

  await page.keyboard.press('m');
  await expect
    .poll(() => page.evaluate(() => loops.map((loop) => !loop.hasEnded)))
    .toEqual([false, true]);
  expect(await state()).toBe('running');
});
