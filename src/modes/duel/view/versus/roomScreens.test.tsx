import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { slowDuel } from '../../../../../tests/support/slowDuel';
import { createClock } from '../../../../engine/clock';
import { createStore } from '../../../../engine/store';
import { createCommandBus } from '../../../../input/commands';
import { HostContext } from '../../../../ui/host';
import { Motion } from '../../../../ui/Motion';
import { screens } from './roomScreens';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const named = (name) => screen.queryAllByRole('img', { name }).map((one) => one.ariaLabel);

function show(clock, children) {
  const seen = { cues: [], commits: 0, commands: createCommandBus() };
  const playCue = (cue) => seen.cues.push(cue);
  render(
    <Profiler id="versus" onRender={() => (seen.commits += 1)}>
      <HostContext value={{ clock, commands: seen.commands, playCue, showPhase() {} }}>
        <Motion>{children}</Motion>
      </HostContext>
    </Profiler>,
  );
  return seen;
}

function open(seat, hasPouches = false) {
  const duel = slowDuel({ shakeMs: 3000, hasPouches }, { delay: () => 9 });
  const remote = duel.remote(seat);
  const chat = { log: createStore([]), say() {} };
  const seen = show(duel.clock, <screens.Match remote={remote} isHost={false} chat={chat} />);
  const tick = (ticks) => act(() => duel.clock.advance(ticks));
  const reach = (phase) =>
    act(() => void duel.until(() => remote.frame.get().view.phase === phase));
  const throwFor = (other, shape) =>
    duel.session.send(other, { type: 'throw', shake: duel.session.view(0).shake, shape });
  return { ...duel, seen, tick, reach, throwFor };
}

test('the second player stands on the left as Kai, picks at once, and hears his own result', () => {
  const { seen, tick, reach, throwFor } = open(1);
  const own = screen.getByRole('img', { name: 'Bo: idle' });
  expect(own).toHaveAttribute('data-facing', 'right');
  expect(own.innerHTML).toContain('kai.svg');
  expect(screen.getByRole('img', { name: 'Ana: idle' }).innerHTML).toContain('rin.svg');

  act(() => void seen.commands.press('slot2', 'keys-left'));
  expect(screen.getByRole('button', { name: 'Selection: paper' })).toBeVisible();
  reach('shake');
  const { commits } = seen;
  tick(60);
  expect(seen.commits).toBe(commits);

  throwFor(0, 'rock');
  tick(12);
  expect(screen.getByText('Ana has locked in.')).toBeInTheDocument();
  press('Throw now');
  press('Scissors');
  expect(screen.getByText('You have locked in paper.')).toBeInTheDocument();
  reach('reveal');
  reach('outcome');
  expect(screen.getByRole('status')).toHaveTextContent(
    'Victory! Paper wraps rockYour paper against rock. Bo 1, Ana 0.',
  );
  expect(seen.cues).toEqual(['select', 'clack', 'press', 'win']);
});

test('both pouches show, and a shape that has run out is refused in words', () => {
  const { seen, reach, throwFor } = open(0, true);
  reach('shake');
  press('Scissors: 1');
  press('Throw now');
  throwFor(1, 'rock');
  reach('countdown');
  expect(named(/pouch/)).toEqual([
    'Your pouch: 2 rock, 3 paper, no scissors',
    "Bo's pouch: 1 rock, 3 paper, 1 scissors",
  ]);
  press('Scissors: 0');
  expect(screen.getByText('No scissors left. You are still on rock')).toBeVisible();
  expect(seen.cues.at(-1)).toBe('refuse');
});

test('a watcher has no controls, sees only the locks, and is told who won and who is away', () => {
  const { session, tick, reach, throwFor } = open(null);
  reach('shake');
  throwFor(0, 'scissors');
  tick(12);
  expect(screen.getByText('Ana has locked in.')).toBeInTheDocument();
  expect(document.body.innerHTML).not.toMatch(/scissors|Throw now|Selection/);
  throwFor(1, 'rock');
  reach('outcome');
  expect(screen.getByRole('status')).toHaveTextContent(/^Bo Rock blunts scissors/);
  session.send(0, { type: 'gone' });
  reach('waiting');
  expect(screen.getByRole('status')).toHaveTextContent('Waiting for Ana');
});

test.each([
  [0, 'You lose The match is theirs'],
  [1, 'You win! The match is yours'],
  [null, 'Bo takes the match'],
])('at the end seat %s reads "%s", and the time bar has gone', (seat, words) => {
  const { session, reach } = open(seat);
  session.send(0, { type: 'abandon' });
  reach('over');
  expect(screen.getByRole('status')).toHaveTextContent(words);
  expect(screen.queryByRole('progressbar')).toBeNull();
});

test("a guest reads the time in the unit of the host's slider", () => {
  const options = { shakeMs: 3100, hasPouches: false };
  show(createClock(), <screens.Options options={options} people={2} />);
  expect(screen.getByText(/with 3100 ms to choose/)).toBeVisible();
});

test("the host's slider follows the hand at once, and sends only where it comes to rest", () => {
  const [clock, onChange] = [createClock(), vi.fn()];
  const options = { shakeMs: 3000, hasPouches: false };
  show(clock, <screens.Options options={options} people={2} onChange={onChange} />);
  const slider = screen.getByRole('slider', { name: 'Time to choose' });
  for (const value of [3100, 3200, 3300]) {
    fireEvent.change(slider, { target: { value } });
    expect(slider).toHaveValue(String(value));
    act(() => clock.advance(1));
  }
  act(() => clock.advance(10));
  press('Pouches');
  expect(onChange.mock.calls.flat()).toEqual([
    { shakeMs: 3300, hasPouches: false },
    { shakeMs: 3300, hasPouches: true },
  ]);
});

test.each([
  ['Pouches', { shakeMs: 3000, hasPouches: false }, 6000],
  ['Classic', { shakeMs: 6000, hasPouches: true }, 3000],
])('choosing %s brings its own usual time', (rules, options, shakeMs) => {
  const onChange = vi.fn();
  show(createClock(), <screens.Options options={options} people={2} onChange={onChange} />);
  press(rules);
  expect(onChange).toHaveBeenLastCalledWith({ shakeMs, hasPouches: !options.hasPouches });
});
