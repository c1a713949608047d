import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { defenceSetup } from '../../../../tests/support/defence';
import { createDefender } from '../../../../tests/support/invaderBots';
import { run } from '../../../../tests/support/run';
import { coverOn } from '../model/arena';
import { defence } from '../model/defenceGame';
import { defenceTuning } from '../model/defenceTuning';
import { DefenceScreen } from './DefenceScreen';

const TUNING = defenceTuning({ difficulty: 0 });
const NO_BOMBS = { ...TUNING, bombs: { ...TUNING.bombs, most: 0 } };

function begin(changes) {
  const game = run(defence, { setup: defenceSetup(changes), seed: 0 });
  const page = render(<DefenceScreen {...game.seat()} />);
  expect(screen.getByText('Unseen: 3 shields')).toBeInTheDocument();
  fireEvent.click(screen.getByRole('button', { name: 'Defend' }));
  return { ...game, page, until: (done) => act(() => void game.until(done)) };
}

test.each([true, false])('the board is taught only if the setup says so: %s', (teaches) => {
  begin({ teaches }).until(({ context }) => context.arena.tick > 1);
  expect(screen.queryByText('Press a lit number to fire') !== null).toBe(teaches);
  expect(screen.getByRole('img', { name: 'Cover: full' })).toBeInTheDocument();
});

test('a ward shows while it lasts, and the HUD stays to the end', () => {
  const tuning = defenceTuning({ difficulty: 2, shields: 0 });
  const game = begin({ tuning, wards: 1, health: { hp: 1, dead: false } });
  expect(screen.getByRole('img', { name: 'Wards: 1' })).toBeInTheDocument();
  game.until((now) => now.matches('warded'));
  expect(screen.queryByRole('img', { name: /Wards/ })).toBeNull();
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '1');
  game.until((now) => now.matches('wrecked'));
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
  expect(document.querySelector('[data-flash=loss]')).not.toBeNull();
  game.until(({ status }) => status === 'done');
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
  expect(screen.getByText('Cannon destroyed')).toBeInTheDocument();
});

test("the player is told to shoot the saucer, and its fall shows the setup's words", () => {
  const game = begin({});
  const defender = createDefender('reader', 0);
  game.until(({ context }) => context.arena.saucer);
  expect(screen.getByText('Shoot the flying fish!')).toBeInTheDocument();
  game.until(() => {
    defender(game.seat());
    return game.now().matches('celebrating');
  });
  expect(screen.getByText('Watch the tail')).toBeInTheDocument();
  expect(screen.queryByText('Shoot the flying fish!')).toBeNull();
});

test('the hexagon follows the cannon out from under a shield, on the same tick', () => {
  const game = begin({ tuning: NO_BOMBS });
  game.send({ type: 'press', side: 'left' });
  const seen = Array.from({ length: 20 }, () => {
    act(() => game.advance());
    const cover = coverOn(game.view().arena);
    screen.getByRole('img', { name: `Cover: ${['none', 'half', 'full'][cover]}` });
    return cover;
  });
  expect([...new Set(seen)]).toEqual([2, 1, 0]);
});

test('a landing takes 2 HP from the HUD, and another view replaces all that is shown', () => {
  const game = begin({ tuning: NO_BOMBS });
  act(() => game.advance(60 * 60 * 5));
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '3');
  expect(screen.getByText('They have landed')).toBeInTheDocument();

  game.page.rerender(
    <DefenceScreen {...run(defence, { setup: defenceSetup(), seed: 0 }).seat()} />,
  );
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '5');
  expect(screen.queryByText('They have landed')).toBeNull();
  expect(screen.getByRole('button', { name: 'Defend' })).toBeInTheDocument();
});

test.each([
  [160, 160],
  [-1e9, 0],
  [1e9, 640],
])('a finger at %d asks for %d', (clientX, x) => {
  const game = begin({});
  const sky = document.querySelector('[data-entity=cannon]').closest('[style*=inset]');
  sky.getBoundingClientRect = () => new DOMRect(0, 0, 640, 480);
  fireEvent.pointerDown(sky, { button: 0, pointerId: 1, clientX, clientY: 0 });
  expect(game.session.log.at(-1).event).toEqual({ type: 'point', x });
});
