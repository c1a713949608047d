import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/released/frozen';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';

// These saves of version 2 are frozen.

const pouches = () =>
  screen.getAllByRole('img', { name: /pouch:/ }).map(({ ariaLabel }) => ariaLabel.split(': ')[1]);

async function continued(name) {
  const { tab } = memoryStorage({ adventure: fixture(`saves/${name}.v2.json`) });
  const game = await openApp('#/adventure', tab());
  expect(screen.queryByRole('alert')).toBeNull();
  return game;
}

test('a save from the market continues with what was bought', async () => {
  const game = await continued('adventure');
  expect(game.main().beat).toBe('market');
  expect(pouches()).toEqual(['1 rock, no paper, 4 scissors', '1 rock, 2 paper, 2 scissors']);
});

test('a save from mid-match continues with its tokens spent and its round won', async () => {
  const game = await continued('adventure-mid-match');
  expect(game.main().beat).toBe('match');
  expect(pouches()).toEqual(['1 rock, 1 paper, no scissors', '1 rock, 1 paper, 2 scissors']);
  expect(screen.getByText('Rin: 1')).toBeInTheDocument();
});

test('the street and the match name both pouches alike', async () => {
  function named() {
    const group = (name) => within(screen.getByRole('group', { name }));
    const buttons = group('Pouch').getAllByRole('button');
    return [...buttons, group("Rival's pouch").getByRole('img')].map(({ ariaLabel }) => ariaLabel);
  }
  const street = await openApp('#/adventure?seed=7');
  await street.click('Skip');
  const fox = "Fox's pouch: 3 rock, 2 paper, 1 scissors";
  expect(named()).toEqual(['Rock: 2', 'Paper: 2', 'Scissors: 2', fox]);
  expect(screen.getByRole('button', { name: 'Paper: 2' })).toHaveAccessibleDescription(
    'Unfold paper',
  );
  street.close();

  const match = await continued('adventure-mid-match');
  await match.click('Begin');
  const rival = expect.stringContaining('1 rock, 1 paper, 2 scissors');
  expect(named()).toEqual(['Rock: 1', 'Paper: 1', 'Scissors: 0', rival]);
});

test('an exported file with a pouch is imported whole', async () => {
  const text = fixture('saves/export-with-pouch.v1.json');
  const game = await openApp('#/saves');
  await game.user.upload(document.querySelector('[type=file]'), new File([text], 'saves.json'));
  const replace = await screen.findByRole('button', { name: /^Replace/ });
  expect(screen.getByRole('dialog')).toHaveTextContent('1 rock, 1 paper, 1 scissors');
  await game.user.click(replace);
  expect(game.app.adventure.get().run).toMatchObject(JSON.parse(text).records.adventure.run);
  expect(game.app.best.get().scores.pouch).toBe(370);
});
