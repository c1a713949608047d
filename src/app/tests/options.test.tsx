import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import saveV1 from '../../../tests/fixtures/saves/adventure.v1.json';
import { openApp } from '../../../tests/support/app';
import { storageWith } from '../../../tests/support/settings';
import { READY_TICKS } from '../../modes/race/model/raceMachine';
import { writeCode } from '../../replay/format/link';
import { paceOf } from '../game/assists';

const focused = () => document.activeElement.textContent;
const news = () => screen.getByRole('status').textContent;
const contextOf = (game) => game.app.actor.getSnapshot().context.game.session.snapshot.context;
const down = (code) => fireEvent.keyDown(document.activeElement, { code, key: code });

test('a key is remapped, a conflict is explained, and a reset undoes both', async () => {
  const game = await openApp('#/options');
  await game.click('Controls');
  await game.click('Left keys');
  await game.user.keyboard('{Enter}[F5]');
  expect(news()).toMatch('F5 has another job');
  await game.user.keyboard('{Escape}{Enter}m');
  expect(news()).toBe('"Up" is on M. That was "Mute", which moves to W.');
  expect(game.app.settings.get()).toMatchObject({ muted: false, remap: { KeyW: 'KeyM' } });
  await game.user.keyboard('w');
  expect(game.app.settings.get().muted).toBe(true);
  await game.click('Reset all keys');
  expect(game.app.settings.get().remap).toEqual({});
  await game.user.keyboard('{Escape}');
  expect(focused()).toBe('Left keys');
});

test('menus answer to Enter and the arrows whatever they were given to', async () => {
  const remap = { KeyM: 'Enter', Enter: 'KeyM', KeyP: 'ArrowRight', ArrowRight: 'KeyP' };
  const game = await openApp('#/', storageWith({ remap }).tab());
  await game.user.keyboard('{ArrowRight}'.repeat(5) + '{Enter}');
  await game.curtain();
  expect(game.main().scene).toBe('time');
  await game.user.keyboard('{p>3/}');
  expect(game.app.settings.get()).toMatchObject({ shakeMs: 3300, muted: false });
  await game.user.keyboard('{Enter}m');
  await game.curtain();
  expect(game.main().scene).toBe('title');
});

test("the race's halves follow a remap, even where they have traded keys", async () => {
  const remap = { KeyE: 'KeyQ', Period: 'KeyO', KeyA: 'ArrowRight', ArrowRight: 'KeyA' };
  const game = await openApp('#/race?seed=3', storageWith({ remap }).tab());
  expect(screen.getByText(/To join/)).toHaveTextContent('Q for W→SD, O for ↑←↓A');
  await game.user.keyboard('qo{Enter}');
  game.tick(READY_TICKS);
  down('ArrowRight');
  down('KeyA');
  game.tick(28);
  expect(contextOf(game).meadow.racers.map(({ walker }) => walker.to.x)).toEqual([-2, 2]);
});

test("the board's caps and lesson follow the remap and the device, and its names stay", async () => {
  const game = await openApp('#/invaders', storageWith({ remap: { Digit1: 'KeyJ' } }).tab());
  await game.user.keyboard('{Enter}');
  game.tick(2);
  const square = screen.getByRole('button', { name: 'Square 1' });
  const echo = document.querySelector('[data-numbers]');
  const shown = () => [square.textContent, echo.textContent, news()];
  expect(shown()).toEqual(['J', 'J23456', 'Press a lit key to fire']);
  await game.user.pointer({ keys: '[TouchA]', target: document.body });
  expect(shown()).toEqual(['1', '123456', 'Press a lit number to fire']);
});

test('motion follows the system until it is chosen, and each look reaches the page', async () => {
  const wish = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal('matchMedia', () => wish);
  const game = await openApp('#/options');
  const { dataset } = document.documentElement;
  expect(dataset.motion).toBe('full');
  act(() => void Object.assign(wish, { matches: true }).dispatchEvent(new Event('change')));
  expect(dataset.motion).toBe('reduced');
  for (const name of ['Display', /Motion/, /Motion/, /Flashes/, /contrast/, /Larger/, /screen/]) {
    await game.click(name);
  }
  expect(Object.fromEntries(Object.entries(dataset))).toMatchObject({
    motion: 'full',
    flashes: 'false',
    contrast: 'true',
    largeText: 'true',
  });
  expect(screen.getByRole('alert')).toHaveTextContent('does not allow full screen');
});

test('Options opens over a paused game, and a slowed game stays marked through a reload', async () => {
  const storage = storageWith({}, { best: { version: 1, scores: { invaders: 10 } } });
  const game = await openApp('#/invaders?seed=1', storage.tab());
  await game.user.keyboard('{Enter}');
  game.tick(30);
  await game.user.keyboard('p');
  await game.click('Options');
  await game.loaded();
  await game.click('Assists');
  await game.user.keyboard('{a>20/}{Escape}{Escape}');
  expect([focused(), game.app.isAssisted()]).toEqual(['Options', false]);
  await game.user.keyboard('{Escape}');
  expect([contextOf(game).arena.tick, paceOf(game.app)]).toEqual([30, 0.5]);

  act(() => game.app.settings.update((settings) => ({ ...settings, speed: 100 })));
  while (contextOf(game).arena.score < 50) {
    game.tick(20);
    down(`Digit${contextOf(game).arena.board.lit[0]}`);
  }
  act(() => game.app.clock.advance(20_000));
  const { score } = contextOf(game).arena;
  expect(game.app.best.get().scores).toEqual({ invaders: 10, 'assisted/invaders': score });
  expect(news()).toMatch('AssistsOn');
  game.close();

  const again = await openApp(undefined, storage.tab());
  expect(again.app.isAssisted()).toBe(true);
  act(() => again.app.go({ name: 'arcade' }));
  await again.curtain();
  expect(screen.getByRole('button', { name: /Invaders/ })).toHaveTextContent(
    `Best: 10 points Assisted: ${score} points`,
  );
});

test('assists do not mark a game that they leave alone', async () => {
  const storage = storageWith({ speed: 50, untimed: true, harmless: true });
  const { app, user } = await openApp('#/wager', storage.tab());
  await user.keyboard('1');
  expect([paceOf(app), Object.keys(app.best.get().scores)]).toEqual([1, ['wager']]);
});

test('an adventure keeps its mark when the assist goes, and a new run starts clean', async () => {
  const storage = storageWith({}, { adventure: { ...saveV1, assisted: true } });
  const game = await openApp('#/adventure', storage.tab());
  expect(game.app.adventure.get().assisted).toBe(true);
  expect(Object.keys(game.app.best.get().scores)).toEqual(['assisted/adventure']);
  act(() => game.app.go({ name: 'adventure', seed: 7 }));
  await game.curtain();
  await game.click('Start a new run');
  const { run, assisted } = game.app.adventure.get();
  expect([run.seed, assisted]).toEqual([7, undefined]);
});

test.each([
  ['Resume', (game) => game.click('Resume')],
  ['Esc', (game) => game.user.keyboard('{Escape}')],
])(
  'Damage that is turned off in an adventure is off from %s, in the same run',
  async (_, resume) => {
    const game = await openApp('#/adventure?seed=7');
    const setup = () => game.app.actor.getSnapshot().context.game.input.setup;
    await game.user.keyboard('{Escape}');
    act(() => game.app.settings.update((all) => ({ ...all, harmless: true })));
    expect(setup().harmless).toBe(false);
    await resume(game);
    await game.curtain();
    expect([setup().harmless, game.app.adventure.get().run.seed]).toEqual([true, 7]);
    expect(screen.queryByText('Replace your run?')).toBeNull();
  },
);

test.each(['duel', 'sneak', 'invaders'])(
  "a replay of %s keeps its assists, and Beat this uses the player's own",
  async (name) => {
    const storage = storageWith({ untimed: true, harmless: true });
    const game = await openApp(`#/${name}?seed=1`, storage.tab());
    await game.user.keyboard('{Enter}');
    game.tick(200);
    await game.user.keyboard('1');
    const code = writeCode(game.app.recordings.current().replay());
    act(() => game.app.settings.update((all) => ({ ...all, untimed: false, harmless: false })));
    act(() => game.app.go({ name, code }));
    await game.curtain();
    await screen.findByText(/\(assisted\)/, {}, { timeout: 60_000 });
    expect(game.app.isAssisted()).toBe(false);
  },
);
