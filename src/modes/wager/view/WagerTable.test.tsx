import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { run } from '../../../../tests/support/run';
import { gold } from '../../../rules/money';
import { wagerMachine } from '../model/wagerMachine';
import { WagerTable } from './WagerTable';

const recent = [{ player: 'rock', opponent: 'paper' }];

function sit(setup) {
  const game = run(wagerMachine, { setup: { purse: gold(20), ...setup }, seed: 0 });
  render(<WagerTable actor={game.actor} />);
  return game;
}
const slate = (name) =>
  within(screen.getByRole('row', { name }))
    .getAllByRole('cell')
    .map((cell) => cell.textContent)
    .filter(Boolean);

test('the slate gains a game only once the hands are out', () => {
  const game = sit({ habit: 'cycle', bank: gold(15), recent });
  expect(screen.getByText(/Round and round/)).toBeInTheDocument();
  fireEvent.click(screen.getByRole('button', { name: 'Scissors' }));
  expect(screen.getByText('Bank: 20 gold')).toBeInTheDocument();
  expect(slate(/Old Mill/)).toEqual(['Paper']);
  act(() => void game.until((now) => now.matches('result')));
  expect(slate(/Rin/)).toEqual(['Rock', 'Scissors']);
});

test('a gambler who cannot pay says so, and offers only the way out', () => {
  sit({ bank: gold(4) });
  expect(screen.getByText(/I could not pay you/)).toBeInTheDocument();
  expect(screen.getByRole('button')).toHaveFocus();
  expect(screen.queryByRole('table')).toBeNull();
});
