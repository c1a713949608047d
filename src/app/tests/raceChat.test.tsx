import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { READY_TICKS } from '../../modes/race/model/raceMachine';

const meadowOf = (game) =>
  game.app.actor.getSnapshot().context.game.session.snapshot.context.meadow;
const log = () => screen.getByRole('log', { name: 'Messages' });
const chat = () => screen.getByRole('textbox', { name: 'Chat' });

test("while one of two at a keyboard types, the other's keys steer and resend nothing", async () => {
  const game = await openApp('#/race?seed=8');
  await game.user.keyboard('e[Period]/startgame{Enter}');
  game.tick(READY_TICKS);
  await game.user.keyboard('/{ArrowUp>}');
  game.tick(28);
  await game.user.keyboard('{/ArrowUp}{Enter}');
  expect(log().textContent.match(/Round 1/g)).toHaveLength(1);
  expect(meadowOf(game).racers.map(({ walker }) => walker.to.y)).toEqual([0, -2]);
  await game.user.keyboard('/{PageUp}');
  expect(chat()).toHaveValue('/startgame');
});

test('in the lobby too, two at a keyboard have no history on the arrows', async () => {
  const game = await openApp('#/race?seed=8');
  await game.user.keyboard('e[Period]/hello{Enter}/{ArrowUp}');
  expect(chat()).toHaveValue('/');
});

test.each([
  ['a refused command', '/pad far{Enter}', '/pad far'],
  ['half a message', '/{Backspace}well', 'well'],
])('after %s and Esc, a slash begins a command and loses nothing', async (_, keys, line) => {
  const game = await openApp('#/race');
  await game.user.keyboard(`${keys}{Escape}/startgame`);
  expect(chat()).toHaveValue('/startgame');
  await game.user.keyboard('{ArrowUp}');
  expect(chat()).toHaveValue(line);
  await game.user.keyboard('{ArrowDown}{Enter}');
  expect(game.main().phase).toBe('playing');
});

test.each([{ isComposing: true }, { keyCode: 229 }])(
  'a key with %j is left to the input method',
  async (mark) => {
    const game = await openApp('#/race');
    await game.user.keyboard('/hello{Enter}/{Backspace}にほん');
    for (const key of ['ArrowUp', 'Escape', 'Enter']) {
      expect(fireEvent.keyDown(chat(), { key, code: key, ...mark })).toBe(true);
    }
    expect(chat()).toHaveValue('にほん');
    expect(chat()).toHaveFocus();
  },
);

test('in the meadow, typing leaves the sheet shut, and an answer that needs room opens it', async () => {
  const game = await openApp('#/race');
  const commands = screen.getByRole('button', { name: 'Commands' });
  await game.user.keyboard('{Enter}/help');
  expect(commands).toHaveAttribute('aria-pressed', 'false');
  await game.user.keyboard('{Enter}');
  expect(commands).toHaveAttribute('aria-pressed', 'true');
});

test('a right-to-left message stands apart from its line, with no hidden marks', async () => {
  const game = await openApp('#/race');
  await game.user.keyboard('/{Backspace}שלום!{Enter}');
  expect(log().textContent).toBe('Rin: שלום!');
  expect(screen.getByText('שלום!').tagName).toBe('BDI');
});
