import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import midDefence from '../../../tests/fixtures/saves/adventure-mid-defence.v1.json';
import midHunt from '../../../tests/fixtures/saves/adventure-mid-hunt.v1.json';
import midMatch from '../../../tests/fixtures/saves/adventure-mid-match.v1.json';
import { newAdventure } from '../../../tests/support/adventurers';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { huntSetup } from '../../adventure/model/sneakSetups';
import { ADVENTURE } from '../../adventure/save';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import { checkpointOf } from '../../modes/sneak/model/checkpoint';
import { decode } from '../../saves/format';

function resumed(save) {
  const { run } = decode(ADVENTURE, save).value;
  expect(run).toMatchObject(save.run);
  return newAdventure(run.seed, run);
}

test('a frozen save from mid-hunt opens whole, with everyone where they stood', () => {
  // The view hides the rival's mind, which is saved too.
  const { run } = resumed(midHunt).now().children.beat.getSnapshot().context;
  expect(checkpointOf(run)).toMatchObject(midHunt.run.underway.trail);
});

test('a frozen save from mid-defence opens whole, with the spirits that were left', () => {
  const { arena, health, wards } = resumed(midDefence).view().defence;
  expect([arena.rack.aliens.length, health.hp, wards]).toEqual([29, 5, 2]);
});

test('a frozen save from mid-match opens whole, with its round won', () => {
  expect(resumed(midMatch).view().match.rounds).toEqual([
    { player: 'scissors', opponent: 'paper' },
  ]);
});

test.each([
  ['text', 'hunt'],
  ['half a trail', { trail: { tick: 47 } }],
  ['negative spirits', { siege: { ...midDefence.run.underway.siege, spirits: -1 } }],
])('%s for the unfinished beat gets a message, and the save is left alone', async (_, underway) => {
  const store = memoryStorage().tab();
  const text = JSON.stringify({ ...midHunt, run: { ...midHunt.run, underway } });
  store.write('adventure', text);
  await openApp('#/', store);
  expect(screen.getByRole('alert')).toHaveTextContent('a part of it is missing or invalid');
  expect(screen.queryByRole('button', { name: 'Continue' })).toBeNull();
  expect(store.read('adventure')).toBe(text);
});

function openSaved(run) {
  const { tab } = memoryStorage({ adventure: JSON.stringify({ version: 1, run }) });
  return openApp('#/adventure', tab());
}

test('a finished hunt stays on screen until the curtain has closed', async () => {
  const { x, y } = huntSetup(decode(ADVENTURE, midHunt).value.run).districts[0].exit;
  const trail = { ...midHunt.run.underway.trail, tile: { x, y } };
  const game = await openSaved({ ...midHunt.run, underway: { trail } });
  await game.click(/^Skip/);
  const hud = screen.getByRole('meter', { name: 'HP' });
  for (let ticks = 0; ticks < 100 && !hud.closest('[inert]'); ticks += 1) game.tick();
  game.tick(CURTAIN_TICKS - 1);
  expect([game.app.adventure.get().run.beat, game.main().beat]).toEqual(['market', 'hunt']);
  expect(hud).toBeInTheDocument();
  game.tick();
  expect(game.main().beat).toBe('market');
  expect(hud).not.toBeInTheDocument();
});

test('the seconds that the run counts cause no commit', async () => {
  const game = await openSaved(midMatch.run);
  game.tick(TICKS_PER_SECOND);
  const commits = game.commits();
  game.tick(3 * TICKS_PER_SECOND);
  expect(game.commits()).toBe(commits);
});

test.each([
  [3, /\+1\sHP/],
  [5, /full\sHP/],
])('the reward claims only the HP that it is sure to have given: %i', async (hp, news) => {
  await openSaved({ ...midHunt.run, underway: undefined, district: 1, beat: 'reward', hp });
  expect(screen.getByText(/3\sgold/)).toHaveTextContent(news);
});
