import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import midDefence from '../../tests/fixtures/saves/adventure-mid-defence.v1.json';
import midHunt from '../../tests/fixtures/saves/adventure-mid-hunt.v1.json';
import midMatch from '../../tests/fixtures/saves/adventure-mid-match.v1.json';
import { newAdventure } from '../../tests/support/adventurers';
import { openApp } from '../../tests/support/app';
import { memoryStorage } from '../../tests/support/memoryStore';
import { ADVENTURE } from '../adventure/save';
import { checkpointOf } from '../modes/sneak';
import { decode } from '../saves/format';

function resumed(save) {
  const { run } = decode(ADVENTURE, save).value;
  expect(run).toEqual(save.run);
  return newAdventure(run.seed, run);
}

test('a frozen save from mid-hunt opens whole, with everyone where they stood', () => {
  // The view hides the rival's mind, which is saved too.
  const { run } = resumed(midHunt).now().children.beat.getSnapshot().context;
  expect(checkpointOf(run)).toEqual(midHunt.run.underway.trail);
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
  expect(screen.getByRole('alert')).toHaveTextContent('underway');
  expect(screen.queryByRole('button', { name: 'Continue' })).toBeNull();
  expect(store.read('adventure')).toBe(text);
});
