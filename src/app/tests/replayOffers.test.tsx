import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { frozen } from '../../../tests/support/replays';
import { seedRandom } from '../../engine/random';
import { replay as readerRules } from '../../modes/reader/readerReplay';
import { MOST_TICKS } from '../../replay/format/limits';
import { MODES } from '../modes';
import { warmUp } from '../resume/warmUp';

const button = (name) => screen.findByRole('button', { name }, { timeout: 60_000 });
const progress = (rounds) => ({
  history: '4'.repeat(rounds),
  random: seedRandom(1),
  finished: false,
});

function openReader(rounds) {
  const bookmark = { version: 1, seed: 1, progress: progress(rounds) };
  window.history.replaceState({ bookmark }, '', '#/reader');
  return openApp();
}

async function openWithLastGame(game) {
  onTestFinished(() => window.sessionStorage.clear());
  window.sessionStorage.setItem('hexhand:last-replay', JSON.stringify(game));
  return openApp('#/replays');
}

test('a mind reader resumed after 5,000 rounds has a replay that opens', async () => {
  const game = await openReader(5001);
  await game.click(/Rock/);
  game.tick(70);
  await game.click('Finish');
  game.tick(60);
  await game.user.click(await button('Replay'));
  await game.curtain();
  expect([game.main().scene, screen.queryByRole('alert')]).toEqual(['replay', null]);
});

test('the page gets its turn while a long game of the mind reader is resumed', async () => {
  const { launcher } = await MODES.reader.load();
  const resume = { ...progress(0), history: '7'.repeat(2000) };
  let turns = 0;
  const timer = setInterval(() => (turns += 1));
  await warmUp({ launcher, input: { setup: {}, seed: 1, resume } });
  clearInterval(timer);
  expect(turns).toBeGreaterThan(0);
});

test('a game whose start would be refused is not offered, and the pause menu says why', async () => {
  // This stands in for a history so long that rebuilding the mind reader would take seconds.
  const { allows } = readerRules;
  onTestFinished(() => void (readerRules.allows = allows));
  readerRules.allows = ({ history }) => history.length < 3;
  const game = await openReader(3);
  await game.click(/Rock/);
  game.tick(70);
  await game.click('Pause');
  await game.click('Replay so far');
  expect(await screen.findByRole('dialog', { name: 'No replay' })).toHaveTextContent(
    'too far along',
  );
  await game.click('Close');
  await game.click('Resume');
  await game.click('Finish');
  await game.loaded();
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Replay' })).toBeNull());
});

test('the Replays page does not offer a last game that cannot be opened', async () => {
  const resume = progress(50_001);
  await openWithLastGame({ ...frozen('reader'), resume });
  await screen.findByText(/too far along/, {}, { timeout: 60_000 });
  expect(screen.queryByRole('button', { name: /Last game/ })).toBeNull();
});

test('a replay that lacks the end of its game says so', async () => {
  const game = await openWithLastGame({ ...frozen('wager'), ticks: MOST_TICKS + 600 });
  await game.user.click(await button(/Last game/));
  expect(screen.getByRole('alert')).toHaveTextContent(
    'too long for a replay, which ends at 120:00',
  );
});
