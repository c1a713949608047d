import { runnerImport } from 'vite';
import { expect, test } from './fixtures';
import { stepByTicks } from './stepper.js';

const SEED = 1;

/** Runs in the page: plays each tick's gestures, and returns the beats that it went through. */
async function perform(ticks) {
  const beats = new Set();
  for (const gestures of ticks) {
    await window.playTick(gestures);
    beats.add(document.querySelector('[data-beat]')?.dataset.beat);
  }
  for (let rest = 0; rest < 30; rest += 1) await window.playTick();
  return [...beats];
}

test('a whole run, by keys and buttons, reaches the ending', async ({ page, game }) => {
  const { module: bots } = await runnerImport('./tests/support/recordRun.ts');
  const { ticks, journey } = bots.recordRun(SEED);

  await game.open(`#/adventure?seed=${SEED}`);
  await stepByTicks(page, { isInGame: true });
  const beats = await page.evaluate(perform, ticks);

  expect(beats).toEqual(['hunt', 'market', 'defence', 'match', 'reward']);
  await expect(game.main).toHaveAttribute('data-scene', 'ending');
  await expect(page.getByRole('status')).toContainText(`Seed: ${SEED}`);
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem('hexhand:adventure')));
  expect(saved.run).toEqual(journey);
});
