import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { fakeNetwork } from '../../../tests/support/fakeNetwork';
import { choose } from '../../../tests/support/padPlayer';
import { fakePads } from '../../../tests/support/pads';
import { button, hostRoom, players } from '../../../tests/support/roomPage';
import { paceOf } from '../game/assists';

const log = () => screen.getByRole('log', { name: 'Messages' });

test('the title leads to the menu, and the menu to a lobby that invites', async () => {
  const world = fakeNetwork();
  const game = await openApp('#/');
  await game.click('Play with friends');
  await game.curtain();
  expect(world.requests).toEqual([]);
  expect(button('Host a race')).toHaveFocus();
  await game.user.keyboard('{Enter}');
  await game.curtain();
  expect(window.location.hash).toBe('#/room/BCDF');
  expect(game.main()).toMatchObject({ scene: 'room', phase: 'lobby' });
  expect(screen.getByRole('heading', { name: /Race room/ })).toHaveTextContent('BCDF');
  expect(screen.getByRole('region')).toHaveTextContent('http://localhost:3000/#/room/BCDF');
  expect(screen.getByRole('img', { name: /QR code/ })).toBeVisible();
  expect(screen.getByText(/Only this computer/)).toBeVisible();
  await game.click('Copy link');
  expect(await navigator.clipboard.readText()).toBe('http://localhost:3000/#/room/BCDF');
});

test('a mistyped or wrong code is explained and can be mended', async () => {
  const world = fakeNetwork();
  world.open('race', 'Bo');
  const game = await openApp('#/online');
  const { user } = game;
  const field = screen.getByRole('textbox', { name: 'Room code' });
  await user.type(field, 'b cd{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('4 letters');
  expect(world.requests).toEqual([]);
  await user.keyboard('x{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('No room has that code');
  await user.keyboard('{Backspace}f{Enter}');
  await game.curtain();
  expect(players()).toEqual(['Bo host Not ready', 'Player 2 you Not ready']);
  expect(screen.queryByRole('button', { name: 'Start' })).toBeNull();
  expect(screen.queryByRole('button', { name: /Range/ })).toBeNull();
});

test('a gamepad alone can spell a code and get ready', async () => {
  const world = fakeNetwork();
  const [host] = world.open('duel', 'Bo');
  const game = await openApp('#/online');
  const pad = fakePads().plugIn();
  for (const name of ['B', 'C', 'D', 'G', 'Delete', 'F', 'Join']) choose(pad, name);
  await game.loaded();
  await game.curtain();
  choose(pad, 'Ready');
  expect(host.room.whyNotYet).toBeNull();
});

test('the name is shared as it is typed, stays text, and is remembered', async () => {
  const { game, friend, world } = await hostRoom('race');
  const field = screen.getByRole('textbox', { name: 'Name' });
  const rename = async (name) => {
    await game.user.clear(field);
    await game.user.type(field, `${name}{Tab}`);
  };
  await rename('bo');
  expect(log()).toHaveTextContent('already called "bo"');
  await rename('Bo <b>x</b> and more');
  expect(friend.room.members[0].name).toBe('Bo <b>x</b');
  expect(players()[0]).toBe('Bo <b>x</b you, host Not ready');
  expect(within(log()).getAllByRole('alert')).toHaveLength(1);

  await game.click('Leave');
  await game.curtain();
  expect(friend.room.members).toHaveLength(1);
  expect(game.main().scene).toBe('online');
  await game.click('Host a duel');
  expect(world.requests.at(-1).greeting.name).toBe('Bo <b>x</b');
  expect(game.app.store.read('name')).toBe('Bo <b>x</b');
});

test('the lobby shows who is ready, watching or cut off, and carries chat and options', async () => {
  const { game, friend, world } = await hostRoom('duel');
  const watcher = await act(async () => world.room.join('Cy'));
  expect(game.sounds).toContain('tinkle');
  expect(button('Start')).toHaveAttribute('aria-disabled');
  expect(screen.getByText('Waiting for Bo to be ready.')).toBeVisible();

  await game.click('Ready');
  await game.click('Pouches');
  await game.user.type(screen.getByRole('textbox', { name: 'Chat' }), 'hi{Enter}');
  act(() => void friend.say('hello'));
  expect(watcher.room.options.hasPouches).toBe(true);
  expect(log()).toHaveTextContent(/Ann: hi.*Bo: hello/);

  act(() => void friend.drop());
  await world.pass(10);
  expect(players()).toEqual(['Ann you, host Ready', 'Bo Cut off, 50 s', 'Cy Watching']);
  await world.pass(51);
  expect(players()).toEqual(['Ann you, host Ready', 'Cy Not ready']);
});

test.each(['host', 'guest'])('a match starts when everyone is ready, the %s last', async (last) => {
  const { game, friend } = await hostRoom('duel');
  const guestGetsReady = () => act(() => void friend.send({ type: 'ready', isReady: true }));
  await (last === 'host' ? guestGetsReady() : game.click('Ready'));
  expect(friend.room.phase).toBe('lobby');
  await (last === 'host' ? game.click('Ready') : guestGetsReady());
  expect(friend.room).toMatchObject({ phase: 'playing', matches: 1 });
});

test('a ready host who is alone can choose a bot without starting the race', async () => {
  const { game, friend, world } = await hostRoom('race');
  act(() => void friend.leave());
  await game.click('Ready');
  await game.click('Player 2: Add bot');
  expect(world.own().room.phase).toBe('lobby');
  expect(screen.getByText('Press Ready to begin the match.')).toBeVisible();
  await game.click('Ready');
  expect(world.own().room.phase).toBe('playing');
});

test('the result says who wants a rematch, and what to do once they have left', async () => {
  const room = await hostRoom('duel');
  const { game, friend, world } = room;
  await room.start();
  await room.winDuel();
  act(() => void friend.send({ type: 'ready', isReady: true }));
  expect(screen.getByText('Bo wants a rematch!')).toBeVisible();
  expect(game.sounds.at(-1)).toBe('tinkle');

  act(() => void friend.leave());
  await world.pass(2);
  expect(screen.getByText(/Press Lobby to invite someone/)).toBeVisible();
  expect(button('Rematch')).toHaveAttribute('aria-disabled');
  expect(button('Lobby')).toHaveFocus();
  await act(async () => world.room.join('Cy'));
  expect(button('Rematch')).toHaveFocus();
});

test('after a duel come the score, the replay and a rematch, and late presses hit none', async () => {
  const room = await hostRoom('duel');
  const { game, friend, world } = room;
  await room.start();
  await room.winDuel();
  expect(game.sounds.length).toBeGreaterThan(2);
  expect(screen.getByRole('heading', { name: friend.room.verdict })).toBeVisible();
  expect(players()).toEqual(['Ann you, host 1 win Not ready', 'Bo 0 wins Not ready']);

  expect(button('Rematch')).toHaveFocus();
  await game.user.keyboard('{Enter} ');
  await game.user.click(button('Leave'));
  expect(friend.room.members).toMatchObject([{ isReady: false }, {}]);

  await game.click('Replay');
  await game.curtain();
  expect(game.main().scene).toBe('replay');
  expect(screen.queryByRole('button', { name: 'Beat this' })).toBeNull();
  // A hidden tab freezes the page's clock.
  act(() => game.app.actor.send({ type: 'pause' }));
  await world.pass(70);
  await room.reload();
  await world.pass(70);
  await room.game.click('Back to the room');
  await room.game.curtain();
  expect(players()[0]).toBe('Ann you, host 1 win Not ready');

  await room.game.click('Rematch');
  expect(screen.getByText('Waiting for Bo to be ready.')).toBeVisible();
  act(() => void friend.send({ type: 'ready', isReady: true }));
  expect(friend.room).toMatchObject({ phase: 'playing', matches: 2 });
  expect(screen.queryByRole('list', { name: 'Players' })).toBeNull();
});

test('a host who has pressed Rematch does not hold it up by watching the replay', async () => {
  const room = await hostRoom('duel');
  const { game, friend, world } = room;
  await room.start();
  await room.winDuel();
  await game.click('Rematch');
  await game.click('Replay');
  await game.curtain();
  expect(game.main().scene).toBe('replay');
  expect(friend.room.phase).toBe('result');

  act(() => void friend.send({ type: 'ready', isReady: true }));
  expect(world.own().room).toMatchObject({ phase: 'playing', matches: 2 });
  await game.curtain();
  expect(game.main().scene).toBe('room');
  expect(within(log()).queryByRole('alert')).toBeNull();
});

test('a watcher plays nothing, and is called back from the replay by the next match', async () => {
  const world = fakeNetwork();
  const [host, guest] = world.open('duel', 'Bo', 'Cy');
  world.room.start();
  const game = await openApp('#/room/bcdf');
  expect(screen.getByText('You are watching')).toBeVisible();
  await game.user.keyboard('2');
  expect(world.sent.filter(({ type }) => type === 'play')).toEqual([]);

  act(() => void guest.leave());
  await world.pass(1);
  expect(players()[1]).toBe('Player 3 you 0 wins Not ready');
  await game.click('Rematch');
  await game.click('Replay');
  await game.curtain();
  act(() => void host.send({ type: 'start' }));
  await game.curtain();
  expect(game.main().scene).toBe('room');
  expect(screen.queryByText('You are watching')).toBeNull();
  expect(world.own().match.seat).toBe(1);
});

test('nothing pauses a match: Esc asks before leaving, and the question has the keys', async () => {
  const room = await hostRoom('race');
  const { game, friend, world } = room;
  act(() => game.app.settings.update((now) => ({ ...now, speed: 50 })));
  await room.start();
  expect(paceOf(game.app)).toBe(1);
  await world.pass(4);
  expect(game.main().phase).toBe('playing');
  expect(screen.queryByRole('button', { name: 'Pause' })).toBeNull();
  expect(button('Mute')).toBeVisible();
  vi.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(game.main().phase).toBe('playing');

  const moves = () => world.sent.flatMap(({ event }) => event?.type ?? []);
  await game.user.keyboard('{ArrowRight>}{Escape}{/ArrowRight}{ArrowDown}');
  expect(moves().filter((type) => type === 'press')).toHaveLength(1);
  expect(moves()).toContain('release');
  const question = within(screen.getByRole('dialog', { name: 'Leave?' }));
  expect(question.getByRole('button', { name: 'Leave' })).toHaveFocus();
  await game.user.keyboard('{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();

  await game.click('Leave');
  expect(friend.room.members).toHaveLength(2);
  await game.user.keyboard('{ArrowDown}{Enter}');
  expect(friend.room.members).toMatchObject([{ name: 'Bo' }]);
});
