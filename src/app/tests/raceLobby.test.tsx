import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/race-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { fakePads } from '../../../tests/support/pads';
import { storageWith } from '../../../tests/support/settings';

const sessionOf = (game) => game.app.actor.getSnapshot().context.game.session;
const matchOf = (game) => sessionOf(game).snapshot.context.match;
const question = () => screen.queryByRole('dialog', { name: /\?$/ });
const answer = (game, name) => game.user.click(within(question()).getByRole('button', { name }));

/** Aki leads 2-1. */
function openMidMatch() {
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/race');
  return openApp();
}

test('the lobby shows the score in mid-match, and none before it', async () => {
  const game = await openMidMatch();
  const scores = within(screen.getByRole('list', { name: 'Scores' })).getAllByRole('img');
  expect(scores[0]).toHaveAccessibleName('2 of 3');
  game.close();
  await openApp('#/race');
  expect(screen.queryByRole('list', { name: 'Scores' })).toBeNull();
});

test.each([
  ['Add bot', (game) => game.click('Player 4: Add bot'), 'Change players'],
  ['a join key', (game) => game.user.keyboard('[Period]'), 'Join'],
])('%s asks before it wipes the score', async (_, change, action) => {
  const game = await openMidMatch();
  const before = matchOf(game);
  await change(game);
  expect(question()).toHaveTextContent(/the score of 2-1.* will be lost/);
  await game.user.keyboard('{Enter}');
  expect([question(), matchOf(game)]).toEqual([null, before]);
  await change(game);
  await answer(game, action);
  expect(matchOf(game).rounds).toBe(0);
  expect(matchOf(game).seats).not.toEqual(before.seats);
  expect(matchOf(game).seats[0].name).toBe('Aki');
});

test('a pad that asks to join can answer the question', async () => {
  const pads = fakePads();
  const game = await openMidMatch();
  const pad = pads.plugIn();
  for (const button of [0, 13, 0]) pad.tap(button);
  expect(matchOf(game).seats.map(({ device }) => device)).toContain('pad-1');
});

test.each(['Leave', 'Restart'])('%s asks before it loses a score, or only a name', async (way) => {
  async function press(game) {
    if (way === 'Restart') await game.click('Pause');
    await game.click(way);
  }
  const played = await openMidMatch();
  await press(played);
  expect(question()).toHaveTextContent(/The score of 2-1.* and the players' names will be lost/);
  played.close();

  const named = await openApp('#/race');
  await named.user.type(screen.getByRole('textbox', { name: 'Name of player 2' }), 'y');
  await press(named);
  expect(question()).toHaveTextContent("The players' names will be lost.");
});

test('Leave asks nothing where nothing would be lost', async () => {
  const game = await openApp('#/race');
  await game.click('Leave');
  await game.curtain();
  expect(game.main().scene).toBe('arcade');
});

test('a key held in a name field is recorded only while it changes the name', async () => {
  const game = await openApp('#/race');
  await game.user.click(screen.getByRole('textbox', { name: 'Name of player 1' }));
  await game.user.keyboard('{End}{a>120/}');
  expect(matchOf(game).seats[0].name).toBe('Rinaaaaaaa');
  expect(sessionOf(game).log).toHaveLength(7);
});

test.each([
  ['#/race', {}, 'dozy'],
  ['#/race', { race: 1 }, 'keen'],
  ['#/race?seed=3', {}, 'keen'],
])('%s with the results %j offers a %s bot', async (address, scores, by) => {
  const game = await openApp(address, storageWith({}, { best: { version: 1, scores } }).tab());
  expect(matchOf(game).seats[1].by).toBe(by);
});
