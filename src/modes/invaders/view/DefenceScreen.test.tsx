import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { defenceSetup } from '../../../../tests/support/defence';
import { createDefender } from '../../../../tests/support/invaderBots';
import { run } from '../../../../tests/support/run';
import { defenceMachine } from '../model/defenceMachine';
import { defenceTuning } from '../model/defenceTuning';
import { DefenceScreen } from './DefenceScreen';

function begin(changes) {
  const game = run(defenceMachine, { setup: defenceSetup(changes), seed: 0 });
  render(<DefenceScreen actor={game.actor} />);
  expect(screen.getByText('Unseen: 3 shields')).toBeInTheDocument();
  fireEvent.click(screen.getByRole('button', { name: 'Defend' }));
  return { ...game, until: (done) => act(() => void game.until(done)) };
}

test.each([true, false])('the board is taught only if the setup says so: %s', (teaches) => {
  begin({ teaches }).until(({ context }) => context.stage.tick > 1);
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
  game.until(({ status }) => status === 'done');
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
  expect(screen.getByText('Cannon destroyed')).toBeInTheDocument();
});

test("she is told to shoot the saucer, and its fall shows the setup's words", () => {
  const game = begin({});
  const defender = createDefender('reader', 0);
  game.until(({ context }) => context.stage.saucer);
  expect(screen.getByText('Shoot the flying fish!')).toBeInTheDocument();
  game.until(() => {
    defender(game.actor);
    return game.now().matches('celebrating');
  });
  expect(screen.getByText('Watch the tail')).toBeInTheDocument();
  expect(screen.queryByText('Shoot the flying fish!')).toBeNull();
});
