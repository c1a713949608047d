import { expect, PHONE, test } from './fixtures';
import { meterSound } from './soundMeter';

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
  const { buffer, loopStart, loopEnd } = loops.at(-1);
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
  expect(fetched).toEqual([]);
  await Promise.all([page.waitForResponse('**/press.wav'), page.keyboard.press('a')]);
  await page.keyboard.press('a');
  await expect.poll(playing).toBe(1);
  expect(await page.evaluate(seamOfLoop)).toEqual({ seconds: 32, isSmooth: true });

  await game.button('Start').click();
  await game.scene('duel');
  await expect.poll(() => page.evaluate(() => loops.length)).toBe(2);
  expect(await page.evaluate(seamOfLoop)).toEqual({ seconds: 36, isSmooth: true });

  await page.keyboard.press('Escape');
  await expect.poll(playing).toBe(0);
  await page.keyboard.press('Escape');
  await expect.poll(playing).toBe(1);
  expect(fetched).toEqual(['title.mp3', 'harbour.mp3']);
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

/** Opens Options, where a tune plays, with a meter on the speakers. */
async function listenInOptions(page, game) {
  // A small page is quicker to draw.
  await page.setViewportSize(PHONE.viewport);
  await page.addInitScript(meterSound);
  await game.open('#/options');
  await page.keyboard.press('Shift');

  async function measure() {
    await page.evaluate(() => meter.reset());
    // Each of these presses plays an effect, and changes no setting.
    for (const name of ['Display', 'Return']) await game.button(name).dispatchEvent('click');
    const { peak, gain } = await page.evaluate(() => meter.read());
    return { isSilent: peak < 1e-5, isAudible: peak > 0.01, gain };
  }
  // Files load and levels glide on the audio device's own time, so it listens until they settle.
  const heard = () => expect.poll(measure, { intervals: [0], timeout: 60_000 });

  return {
    set: (name, percent) => page.getByRole('slider', { name }).fill(String(percent)),
    expectGain: (gain) => heard().toMatchObject({ isAudible: true, gain: expect.closeTo(gain, 2) }),
    expectSilence: () => heard().toMatchObject({ isSilent: true }),
  };
}

for (const [name, other, initial] of [
  ['Effects', 'Music', 0.8],
  ['Music', 'Effects', 0.5],
]) {
  test(`the ${name} slider sets what reaches the speakers, and is kept`, async ({ page, game }) => {
    const { set, expectGain, expectSilence } = await listenInOptions(page, game);
    await set(other, 0);
    await expectGain(initial);
    await set(name, 100);
    await expectGain(1);
    await set(name, 0);
    await expectSilence();
    await set(name, 25);
    await expectGain(0.25);
    await page.reload();
    await game.button('Display').press('Shift');
    await expectGain(0.25);
  });
}

test('M and both buttons silence music and effects, even after a reload', async ({
  page,
  game,
}) => {
  const { set, expectGain, expectSilence } = await listenInOptions(page, game);
  await set('Effects', 50);
  await expectGain(0.5);
  for (const toggle of [() => page.keyboard.press('m'), () => game.button('Mute').click()]) {
    await toggle();
    await expectSilence();
    await toggle();
    await expectGain(0.5);
  }
  await game.button('Sound: on').click();
  await expectSilence();

  await page.reload();
  await Promise.all([page.waitForResponse('**/press.wav'), game.button('Display').press('Shift')]);
  await expectSilence();
  await game.button('Sound: off').click();
  await expectGain(0.5);
});
