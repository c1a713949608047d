import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { throughPad } from '../../../tests/support/padPlayer';
import { fakePads } from '../../../tests/support/pads';
import { storageWith } from '../../../tests/support/settings';

/** Opens the adventure's first street. `uses` counts the tricks that have been let go. */
async function openStreet(settings = {}) {
  const game = await openApp('#/adventure?seed=1', storageWith(settings).tab());
  await game.click('Skip');
  const { session } = game.app.actor.getSnapshot().context.game;
  return {
    ...game,
    aiming: () => session.view(0).errand.run.kit.aiming,
    uses: () => session.log.filter(({ event }) => event.type === 'use').length,
  };
}

const down = (code, more = {}) => fireEvent.keyDown(document.body, { code, ...more });
const up = (code) => fireEvent.keyUp(document.body, { code });

test('a remapped key does the trick, and no interruption does it by mistake', async () => {
  const game = await openStreet({ remap: { Digit1: 'KeyQ' } });
  expect(screen.getByLabelText(/^Rock: /)).toHaveTextContent(/^Q/);
  down('Digit1');
  expect(game.aiming()).toBeNull();

  const interruptions = {
    pause: () => down('Escape'),
    blur: () => [fireEvent.blur(window), fireEvent.focus(window)],
    command: () => down('MetaLeft', { metaKey: true }),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    down('KeyQ');
    expect(game.aiming(), name).toBe('rock');
    interrupt();
    if (game.main().phase === 'paused') down('Escape');
    up('KeyQ');
    expect([game.main().phase, game.aiming(), game.uses()], name).toEqual(['playing', null, 0]);
  }

  down('KeyQ');
  up('KeyQ');
  expect(game.uses()).toBe(1);
});

test("a pad's button does the trick, but not by being unplugged", async () => {
  const pads = fakePads();
  const game = await openStreet();
  const pad = pads.plugIn();
  const { send } = throughPad(pad, {});
  for (const type of ['aim', 'use']) send({ type, shape: 'rock' });
  expect(screen.getByLabelText(/^Rock: /)).toHaveTextContent(/^X/);
  send({ type: 'aim', shape: 'rock' });
  expect([game.aiming(), game.uses()]).toEqual(['rock', 1]);
  pad.unplug();
  pads.wait(40);
  expect([game.aiming(), game.uses()]).toEqual([null, 1]);
});
