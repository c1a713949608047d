import { screen } from '@testing-library/react';
import { strToU8 } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { fileOf } from '../files/fileSet';
import { packMap } from '../files/sharedMap';

const BARE_MAP = `<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
  <objectgroup name="Walls"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></map>`;

/** Files are read outside the game's clock. */
const PATIENCE = { timeout: 60_000 };

beforeEach(() => {
  vi.stubGlobal('matchMedia', () => ({
    matches: false,
    addEventListener() {},
    removeEventListener() {},
  }));
});

test('a cut link is explained, and opening a map of your own leaves its address', async () => {
  const game = await openApp('#/workshop?map=hm1-AAAA');
  expect(await screen.findByRole('alert', {}, PATIENCE)).toHaveTextContent('the link is cut off');
  await game.user.upload(screen.getByLabelText('Open map'), new File([BARE_MAP], 'yard.tmx'));
  await vi.waitFor(() => expect(window.location.hash).toBe('#/workshop'), PATIENCE);
  await game.curtain();
  // There is no IndexedDB here, as in a browser that blocks storage.
  await screen.findByText(/a reload will not bring it back/, {}, PATIENCE);

  await game.click('Walls from');
  // The card is no ending, so steering and its own buttons answer at once.
  await game.user.keyboard('{ArrowLeft>}');
  game.tick(1);
  await game.user.keyboard('{/ArrowLeft}');
  const { session } = game.app.actor.getSnapshot().context.game;
  expect(session.view(0).errand.run.player.facing).toBe('left');
  await game.user.click(screen.getByRole('button', { name: /layer "Walls"/, pressed: true }));
  await screen.findByRole('button', { name: /layer "Walls"/, pressed: false }, PATIENCE);
  await game.click('Tools');
  await game.click('Close map');
  expect(screen.getByRole('dialog')).toHaveTextContent('Your choice of walls will be lost.');
  await game.user.keyboard('{ArrowDown}{Enter}');
  await screen.findByRole('button', { name: 'Try starter' }, PATIENCE);
});

test("a friend's link gives the map's name and goal until the first step, and no tools", async () => {
  const files = [fileOf('back_yard.tmx', strToU8(BARE_MAP))];
  const { code } = await packMap({ path: 'back_yard.tmx', files, choices: {} });
  const game = await openApp(`#/workshop?map=${code}`);
  const name = await screen.findByRole('heading', { name: 'Back yard' }, PATIENCE);
  expect(name.parentElement).toHaveTextContent('Explore. This map has no exit.');
  expect(screen.getByLabelText('Open map')).not.toBeVisible();
  // Nothing is stored here, but the link would open the map again.
  expect(screen.queryByText(/a reload will not bring it back/)).toBeNull();

  await game.user.keyboard('{ArrowRight>}');
  game.tick(5);
  await game.user.keyboard('{/ArrowRight}');
  expect(name).not.toBeInTheDocument();
  await game.click('Tools');
  expect(screen.getByLabelText('Open map')).toBeVisible();
});
