import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { BEATS, throwsFor } from '../../../../tests/support/rivals';
import { run } from '../../../../tests/support/run';
import { gold } from '../../../rules/money';
import { wager } from '../game';
import { WagerTable } from './WagerTable';

const recent = [{ player: 'rock', opponent: 'paper' }];

function sit(setup, onRestart?) {
  const game = run(wager, { setup: { purse: gold(20), ...setup }, seed: 0 });
  render(<WagerTable {...game.seat()} onRestart={onRestart} />);
  return game;
}
const slate = (name) =>
  within(screen.getByRole('row', { name }))
    .getAllByRole('cell')
    .map((cell) => cell.textContent)
    .filter(Boolean);

test('the slate gains a game only once the hands are out', () => {
  const game = sit({ look: 'mill', habit: 'cycle', bank: gold(15), recent });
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

test.each([
  [undefined, 'Gambler', /I can hear/],
  ['mill', 'Old Mill', /run dry/],
  ['grudge', 'Grudge', /no credit/],
])('the look %s seats %s, who names the price in his own words', (look, name, words) => {
  sit({ look, purse: 0 });
  expect(screen.getByRole('img', { name: `${name}: cheer` })).toBeInTheDocument();
  expect(screen.getByText(words)).toHaveTextContent('5 gold');
  expect(screen.getByRole('button')).toHaveTextContent('Never mind');
});

test('an Arcade game ends on its peak, with a way to play again and a way out', () => {
  const game = sit({ purse: gold(5) }, () => {});
  const [first, ...rest] = throwsFor(0, 3);
  function play(shape) {
    act(() => {
      game.send({ type: 'bet', shape });
      game.advance(1000);
    });
  }
  play(BEATS[first]);
  expect(screen.getByRole('status')).toHaveTextContent('+10 New peak!');
  rest.forEach(play);
  expect(screen.getByRole('group', { name: 'Cleaned out' })).toHaveTextContent('Peak10 gold');
  expect(screen.getByRole('button', { name: 'Start with a new purse' })).toHaveFocus();
  fireEvent.click(screen.getByRole('button', { name: 'Back to Arcade' }));
  expect(game.now().output.bestPurse).toBe(gold(10));
});
