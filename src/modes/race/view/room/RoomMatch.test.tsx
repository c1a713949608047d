import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openRoom } from '../../../../../tests/support/onlineRoom';
import { createClock } from '../../../../engine/clock';
import { createStore } from '../../../../engine/store';
import { createCommandBus } from '../../../../input/commands';
import { HostContext } from '../../../../ui/host';
import { HOST_TICKS, READY_TICKS } from '../../model/tuning';
import { screens } from '../roomScreens';

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const count = (selector) => document.querySelectorAll(selector).length;

/** Aki hosts, Ben and Cho play, and Dai comes late. */
function showRoom(index) {
  const room = openRoom('race', ['Aki', 'Ben', 'Cho']);
  room.start();
  const page = [...room.pages, room.join('Dai')][index];
  const [frame, log] = [createStore(page.match), createStore(page.log)];
  let serial = 0;
  const send = (event, at) => (page.play(event, at), (serial += 1));
  const remote = { seat: page.match.seat, frame, send, roundTripTicks: () => 0 };
  const host = { clock: createClock(), commands: createCommandBus(), playCue() {}, showPhase() {} };
  render(
    <HostContext value={host}>
      <screens.Match remote={remote} isHost={!index} hostName="Aki" chat={{ log, say: page.say }} />
    </HostContext>,
  );
  function wait(ticks) {
    act(() => {
      room.advance(ticks);
      frame.set(page.match);
      log.set([...page.log]);
      host.clock.advance(Math.min(ticks, 3));
    });
  }
  function finishRound() {
    room.pages[2].leave();
    room.until(() => page.view.phase === 'review');
    wait(3);
  }
  wait(READY_TICKS + 3);
  return { room, page, wait, finishRound, ...host };
}

test('a guest steers by her own lantern, sees a bot take over, and need not wait for ever', () => {
  const { room, page, wait, finishRound, commands } = showRoom(1);
  expect([count('[data-entity=player]'), count('[class*=lantern]')]).toEqual([3, 1]);
  act(() => void commands.press('right', 'pad-0'));
  wait(18);
  expect(page.view.racers.map(({ paces }) => paces)).toEqual([0, 1, 0]);
  click('Commands');
  click('Pad here');
  wait(3);
  expect(room.pages[0].lines().at(-1)).toBe('Ben laid a pad at 1, 0.');

  finishRound();
  expect(screen.getByRole('list', { name: 'Scores' })).toHaveTextContent('AkiBenBot Cho');
  expect(screen.getByRole('status')).toHaveTextContent('Waiting for Aki to start the next round');
  expect(screen.queryByRole('button', { name: /Next round|Start anyway/ })).toBeNull();
  wait(HOST_TICKS);
  click('Start anyway');
  wait(3);
  expect(screen.getByText('Round 2')).toBeInTheDocument();
});

test('the host sets the range of the next round, and starts it', () => {
  const { page, wait, finishRound } = showRoom(0);
  finishRound();
  click('Range: near');
  click('Next round');
  wait(3);
  expect(page.view).toMatchObject({ phase: 'ready', range: 'far' });
});

test.each([
  [0, 'You lose'],
  [3, 'The deciding round'],
])("the last map leaves the winner's name to the room: page %i reads %s", (index, name) => {
  const { room, page, wait, finishRound } = showRoom(index);
  finishRound();
  while (page.view.phase !== 'over') {
    room.pages[0].play({ type: 'start' });
    room.until(() => page.view.phase === 'racing');
    room.until(() => ['review', 'over'].includes(page.view.phase));
  }
  wait(3);
  expect(screen.getByRole('heading', { name })).toBeInTheDocument();
});

test('a watcher has no lantern and no controls', () => {
  showRoom(3);
  expect([count('[data-entity=player]'), count('[class*=lantern]')]).toEqual([3, 0]);
  expect(screen.queryByRole('button', { name: 'Ping' })).toBeNull();
  expect(screen.getByText(/You are watching/)).toBeInTheDocument();
});

test('the host is offered the seats that no person has, and a guest reads the choice', () => {
  const [options, onChange] = [{ range: 'far', bots: ['dozy', 'keen'] }, vi.fn()];
  const host = { clock: createClock(), playCue() {} };
  const wrapper = ({ children }) => <HostContext value={host}>{children}</HostContext>;
  const { rerender } = render(
    <screens.Options options={options} people={2} onChange={onChange} />,
    { wrapper },
  );
  expect(screen.queryByRole('button', { name: /Player 2/ })).toBeNull();
  click('Player 4: Add bot');
  // The room has not answered the first press yet.
  click('Range: far');
  expect(onChange).toHaveBeenLastCalledWith({ range: 'near', bots: ['dozy', 'keen', 'dozy'] });
  act(() => host.clock.advance(120));
  rerender(<screens.Options options={options} people={2} />);
  expect(screen.getByText('Range: far, 15-25 blocks. Bots: keen.')).toBeInTheDocument();
});
