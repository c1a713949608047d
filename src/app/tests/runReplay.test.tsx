import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { createAdventurer } from '../../../tests/support/adventurers';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { scanned } from '../../../tests/support/replays';
import { openTab } from '../../../tests/support/tab';
import { newJourney } from '../../adventure';
import { ADVENTURE, withSlotFor } from '../../adventure/save';
import { readLink, writeCode } from '../../replay/format/link';
import { encode } from '../../saves/format';

/** A careless bot loses night 5 within a few minutes. `meddle` runs before each of its ticks. */
async function loseNight(meddle) {
  const other = { ...ADVENTURE.initial, run: { ...newJourney(9), step: 1, beat: 'market' } };
  const adventure = JSON.stringify(encode(ADVENTURE, other));
  const tab = await openTab('#/adventure?night=5&seed=3', { adventure });
  tab.send({ type: 'replace' });
  const play = createAdventurer('careless', 3);
  for (let tick = 0; tab.game(); tick += 1) {
    await meddle(tab, tick);
    play(tab.game().seat);
    tab.tick();
    if (tab.app.state.get().matches('leaving')) await tab.arrive();
  }
  const { run } = tab.app.adventure.get();
  tab.close();
  return { run, storage: tab.storage };
}

/** Comes back to the ending, and copies the link that it offers. */
async function linkFrom(storage) {
  const game = await openApp(undefined, storage.tab());
  await game.curtain();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('The lanterns go out');
  // The replay tools load on their own, and may come after the ending does.
  await act(() => vi.dynamicImportSettled());
  await game.click('Replay');
  await game.click('Copy link');
  const link = await navigator.clipboard.readText();
  game.close();
  return link;
}

const endOf = async (link) => (await scanned(readLink(link))).scan.session().view(0).journey;

test('a run with many reloads is one link, which a stranger can watch and try to beat', async () => {
  let lastStep;
  const { run, storage } = await loseNight(async (tab, tick) => {
    const { phase, journey } = tab.view();
    const isInNewCurtain = phase === 'changing' && journey.step !== lastStep && journey.step < 4;
    if (isInNewCurtain) lastStep = journey.step;
    if (journey.step > 0 && (isInNewCurtain || tick % 900 === 0)) await tab.lose('reload');
  });
  const link = await linkFrom(storage);
  expect(readLink(link)).not.toHaveProperty('resume');
  expect(await endOf(link)).toEqual(run);

  const stranger = await openApp(new URL(link).hash, memoryStorage().tab());
  expect(stranger.app.adventure.get()).toEqual(ADVENTURE.initial);
  await stranger.click('Beat this');
  await stranger.curtain();
  expect(stranger.app.adventure.get().run).toEqual(newJourney(3, 5));
  expect(await screen.findByText(/^\d+ on night 5$/, {}, { timeout: 60_000 })).toBeVisible();
});

test("a challenge's ending judges its own run, though another tab has since saved Tonight's", async () => {
  const { storage } = await loseNight(() => {});
  const code = writeCode(readLink(await linkFrom(storage)));
  window.history.replaceState(window.history.state, '', `#/adventure?beat=${code}`);
  const game = await openApp(undefined, storage.tab());
  const run = newJourney(4, 'tonight');
  act(() => game.app.adventure.update((save) => ({ ...withSlotFor(save, 'tonight'), run })));
  await game.curtain();
  expect(await screen.findByText(/^A tie/, {}, { timeout: 60_000 })).toBeVisible();
});

test('after an assist is turned on, the replay starts there and still ends as the run did', async () => {
  let isChanged = false;
  const { run, storage } = await loseNight(async (tab) => {
    const { phase, journey } = tab.view();
    const harmless = journey.figures.falls === 1 && phase === 'fallen';
    if (harmless === tab.app.settings.get().harmless || (isChanged && harmless)) return;
    isChanged = true;
    tab.app.settings.update((settings) => ({ ...settings, harmless }));
    await tab.lose('reload');
    if (harmless) tab.send({ type: 'rise' });
    tab.tick(60);
  });
  const link = await linkFrom(storage);
  expect(readLink(link).resume.figures.falls).toBe(1);
  expect(await endOf(link)).toEqual(run);
});
