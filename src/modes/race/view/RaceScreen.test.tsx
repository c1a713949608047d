import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { seatsOf } from '../../../../tests/support/races';
import { run } from '../../../../tests/support/run';
import { createClock } from '../../../engine/clock';
import { seedRandom } from '../../../engine/random';
import { createStore } from '../../../engine/store';
import { createCommandBus } from '../../../input/commands';
import { HostContext } from '../../../ui/host';
import { race } from '../index';
import { newMatch } from '../model/match';
import { PARTY } from '../model/tuning';
import { RaceScreen } from './RaceScreen';

function showSeat(seat, sharedScreen) {
  const match = newMatch(seatsOf('person', 'person', 'nobody', 'nobody'), 'far');
  const resume = { ...match, random: seedRandom(1) };
  const game = run(race, { setup: { tuning: PARTY, sharedScreen }, seed: 8, resume });
  const commands = createCommandBus();
  const host = { clock: createClock(), commands, playCue() {}, showPhase() {} };
  const page = (props) => (
    <HostContext value={host}>
      <RaceScreen {...game.seat(seat)} {...props} />
    </HostContext>
  );
  const { rerender } = render(page({}));
  return {
    game,
    untilRacing: () => act(() => void game.until(() => game.view().phase === 'racing')),
    wait: (ticks) => act(() => game.advance(ticks)),
    press: (command) => act(() => void commands.press(command, 'keys-right')),
    swap: (view) => rerender(page({ view })),
  };
}

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const count = (selector) => document.querySelectorAll(selector).length;

function say(value) {
  const line = screen.getByRole('textbox', { name: 'Chat' });
  fireEvent.change(line, { target: { value } });
  fireEvent.keyDown(line, { key: 'Enter' });
}

test.each([true, false])("the second seat's screen plays as it (shared: %s)", (sharedScreen) => {
  const { game, untilRacing, wait, press } = showSeat(1, sharedScreen);
  expect(screen.getAllByRole('button', { name: /: You$/ })).toEqual([
    screen.getByRole('button', { name: 'Player 2: You' }),
  ]);
  click('Start race');
  untilRacing();
  press('right');
  wait(42);
  expect(screen.getByText(/are you warmer/)).toBeInTheDocument();
  press('confirm');
  expect(screen.getByText('The next ping compares with this one.')).toBeInTheDocument();
  click('Commands');
  click('Watch here');
  say('hi');
  expect(screen.getByRole('log')).toHaveTextContent(/Watching 3, 0.*B: hi/);
  expect(new Set(game.session.log.map(({ seat }) => seat))).toEqual(new Set([1]));
});

test.each([
  [true, 2, 1],
  [false, 1, 0],
])('with a shared screen %s, it shows %i lanterns and %i marks', (sharedScreen, lit, marks) => {
  const { game, untilRacing } = showSeat(1, sharedScreen);
  click('Start race');
  untilRacing();
  act(() => game.send({ type: 'ping' }, 0));
  expect(count('[data-entity=player]')).toBe(2);
  expect(count('[class*=lantern]')).toBe(lit);
  expect([count('[data-entity=mark]'), count('[data-warmth]')]).toEqual([marks, marks]);
});

test('a hint gives way to a racer who runs up under it', () => {
  const { game, untilRacing, wait, press } = showSeat(1, true);
  click('Start race');
  untilRacing();
  expect(screen.getByText(/Find the platform/)).toBeVisible();
  press('up');
  act(() => game.send({ type: 'press', direction: 'down' }, 0));
  wait(56);
  expect(screen.getByText(/are you warmer/)).not.toBeVisible();
});

test('a copy of an earlier view draws the page as it was then', () => {
  const { game, untilRacing, wait, press, swap } = showSeat(1, true);
  const field = () => document.querySelector('[data-found]').innerHTML;
  click('Start race');
  untilRacing();
  press('right');
  wait(30);
  const [earlier, drawn] = [JSON.parse(JSON.stringify(game.view(1))), field()];
  wait(60);
  expect(field()).not.toBe(drawn);
  swap(createStore(earlier));
  expect(field()).toBe(drawn);
});

test('typing past the limit of a field is cut, and not thrown back', () => {
  const { game } = showSeat(1, true);
  const value = 'x'.repeat(5000);
  fireEvent.change(screen.getByRole('textbox', { name: 'Name of player 2' }), {
    target: { value },
  });
  say(value);
  expect(game.view().seats[1].name).toBe('x'.repeat(10));
  expect(screen.getByRole('alert')).toHaveTextContent('a line holds 120');
});

test("the screen's own racer is drawn over every other figure and label", () => {
  showSeat(1, false);
  click('Start race');
  const layers = [...document.querySelectorAll('[data-glides]')];
  const own = document.querySelectorAll('[data-entity=player]')[1];
  expect(layers).toHaveLength(4);
  expect(layers.toSorted((a, b) => a.style.zIndex - b.style.zIndex).at(-1)).toBe(own);
});
