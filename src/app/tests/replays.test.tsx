import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { fakePads } from '../../../tests/support/pads';
import { frozen } from '../../../tests/support/replays';
import { readLink, writeCode } from '../../replay/format/link';

const linkTo = (mode) => `#/replay/${writeCode(frozen(mode))}`;
const button = (name) => screen.findByRole('button', { name }, { timeout: 60_000 });
const text = (words) => screen.findByText(words, {}, { timeout: 60_000 });
const position = () => screen.getByRole('slider', { name: 'Position' });
const place = (entity) => document.querySelector(`[data-entity=${entity}]`).style.transform;

test('a link plays, pauses, speeds up and seeks, and saves nothing', async () => {
  const store = memoryStorage().tab();
  const game = await openApp(linkTo('wager'), store);
  expect(game.main()).toMatchObject({ scene: 'replay', phase: 'playing' });
  await text('Gambler: 70 gold at best');
  game.tick(60);
  expect(game.sounds).toContain('stake');
  await game.user.keyboard('{Enter}');
  game.tick(120);
  expect([game.main().phase, position().value]).toEqual(['paused', '1']);
  await game.user.keyboard('2{Enter}');
  game.tick(60);
  expect(position()).toHaveAttribute('aria-valuetext', '0:03 of 0:21');
  fireEvent.change(position(), { target: { value: '21' } });
  expect(game.main().phase).toBe('over');
  await game.click('Watch again');
  expect([game.main().phase, position().value]).toEqual(['playing', '0']);
  expect([store.read('best'), window.history.state]).toEqual([null, null]);
});

test('a seek into a shake shows how much of its time has gone', async () => {
  await openApp(linkTo('duel'));
  await text('Duel: 3 of 3 rivals');
  fireEvent.change(position(), { target: { value: '30' } });
  fireEvent.change(position(), { target: { value: '5' } });
  const bar = screen.getByRole('progressbar', { name: 'Time' });
  await waitFor(() => expect(Number(bar.getAttribute('aria-valuenow'))).toBe(2000));
});

test('a gamepad works the bar', async () => {
  const pads = fakePads();
  const game = await openApp(linkTo('wager'));
  const pad = pads.plugIn();
  for (const pressed of [0, 1, 13, 15]) pad.tap(pressed);
  expect([game.main().phase, position().value]).toEqual(['paused', '11']);
});

test('a cut-off link gets a message and the title', async () => {
  const game = await openApp(linkTo('wager').slice(0, -30));
  expect([game.main().scene, window.location.hash]).toEqual(['title', '#/']);
  expect(screen.getByRole('alert')).toHaveTextContent('the link is cut off');
});

test.each(['bar', 'pause menu'])(
  'a finished game offers its replay, whose %s leads back to it',
  async (way) => {
    const game = await openApp('#/reader?seed=5');
    await game.click(/Rock/);
    game.tick(70);
    await game.click('Finish');
    await game.user.click(await button('Replay'));
    await game.curtain();
    expect(readLink(window.location.hash)).toMatchObject({ mode: 'reader', seed: 5, ticks: 70 });
    if (way === 'pause menu') await game.user.keyboard('{Escape}');
    const holder = way === 'bar' ? screen : within(screen.getByRole('dialog', { name: 'Paused' }));
    await game.user.click(holder.getByRole('button', { name: 'Back to the game' }));
    await waitFor(() => expect(game.app.actor.getSnapshot().matches('leaving')).toBe(true));
    await game.curtain();
    expect(game.main()).toMatchObject({ scene: 'reader', phase: 'over' });
  },
);

test('the pause menu copies a link, or shows it if the clipboard refuses', async () => {
  const game = await openApp('#/invaders?seed=5');
  await game.user.keyboard('{Enter}');
  game.tick(30);
  await game.user.keyboard('{Escape}');
  await game.click('Replay so far');
  await game.user.click(await button('Copy link'));
  const link = await navigator.clipboard.readText();
  expect(readLink(link)).toMatchObject({ mode: 'invaders', ticks: 30 });

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed'));
  await game.click('Copy link');
  expect(await screen.findByRole('textbox', { name: 'Link' })).toHaveValue(link);
  await game.click('Close');
  expect(await button('Replay so far')).toHaveFocus();
});

test('a long game is offered as a file only', async () => {
  const inputs = Array.from({ length: 9000 }, (_, tick) => ({
    tick,
    event: { type: 'point', x: (tick ** 3 % 9973) % 640 },
  }));
  const game = await openApp(
    `#/replay/${writeCode({ ...frozen('invaders'), ticks: 9000, inputs })}`,
  );
  await game.click('Share');
  expect(screen.getByRole('button', { name: 'Save file' })).toHaveFocus();
  expect(screen.queryByRole('button', { name: 'Copy link' })).toBeNull();
});

test('the Arcade keeps the last game that was played, and opens a pasted link', async () => {
  const game = await openApp('#/wager');
  await game.click(/Rock/);
  for (const name of ['sneak', 'replays']) {
    act(() => game.app.go({ name }));
    await game.curtain();
  }
  expect(await button(/Last game/)).toHaveTextContent('Gambler');
  await game.user.click(screen.getByRole('textbox'));
  await game.user.paste('https://example.org/cats');
  await game.user.keyboard('{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('not a Hexhand replay');
  await game.user.paste(` ${linkTo('duel')}`);
  await game.click('Open link');
  await waitFor(() => expect(window.location.hash).toBe(linkTo('duel')));
});

test('the last game outlasts a reload, and damaged storage is no game', async () => {
  onTestFinished(() => window.sessionStorage.clear());
  const played = await openApp('#/wager');
  await played.click(/Rock/);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  fireEvent(document, new Event('visibilitychange'));
  hidden.mockRestore();
  played.close();
  const reloaded = await openApp('#/replays');
  expect(await button(/Last game/)).toHaveTextContent('Gambler');
  reloaded.close();

  window.sessionStorage.setItem('hexhand:last-replay', '{"mode":"wager","inputs":3}');
  await openApp('#/replays');
  expect(await button('Paste link')).toHaveFocus();
});

test("a race against a ghost starts where the ghost's did, among the same bushes", async () => {
  const camp = { x: 40, y: -7 };
  const inputs = [{ tick: 0, event: { type: 'start', seat: 0, camp } }];
  const game = await openApp(`#/race?beat=${writeCode({ ...frozen('race'), ticks: 9, inputs })}`);
  await text('0 of 0 rounds');
  await game.click('Start race');
  const { meadow } = game.app.actor.getSnapshot().context.game.session.snapshot.context;
  expect(meadow.racers[0].path).toEqual([camp]);
});

test.each([
  ['sneak', '1010 points'],
  ['race', '1 of 2 rounds'],
])('Beat this deals the same game of %s, with a ghost that walks', async (mode, result) => {
  const game = await openApp(linkTo(mode));
  await game.click('Beat this');
  await game.curtain();
  await text(result);
  const { seed, resume } = frozen(mode);
  expect(game.app.actor.getSnapshot().context.game.input).toMatchObject({ seed, resume });
  await game.user.keyboard('{Enter}');
  const start = place('ghost');
  game.tick(40);
  expect(game.main()).toMatchObject({ scene: mode, phase: 'playing' });
  expect(place('ghost')).not.toBe(start);
});

test('a challenger is told once the replay is beaten', async () => {
  const code = writeCode({ ...frozen('wager'), ticks: 0, inputs: [] });
  const game = await openApp(`#/wager?beat=${code}`);
  const tag = (await text('25 gold at best')).parentElement;
  expect(tag).toHaveTextContent('To beat: 25 gold at best');
  const { seat } = game.app.actor.getSnapshot().context.game;
  // The frozen game reaches 70 gold.
  for (const { event } of frozen('wager').inputs.filter((one) => one.event.type === 'bet')) {
    act(() => void seat.send(event));
    game.tick(50);
    if (seat.view.get().bestPurse > seat.view.get().startingPurse) break;
  }
  expect(tag).toHaveTextContent('You are ahead! Target: 25 gold at best');
  act(() => void seat.send({ type: 'neverMind' }));
  expect(tag).toHaveTextContent('You beat it! Target: 25 gold at best');
});

test.each([
  [250_000, true],
  [9_000_000, false],
])('beating a game with a purse of %i counts as a best result: %s', async (purse, counts) => {
  const replay = frozen('wager');
  const code = writeCode({ ...replay, setup: { ...replay.setup, purse } });
  const game = await openApp(`#/wager?beat=${code}`);
  await game.click(/Rock/);
  expect('wager' in game.app.best.get().scores).toBe(counts);
});

test('the input that ends a game is in its replay', async () => {
  const game = await openApp('#/wager?seed=7');
  await game.click(/Never mind/);
  const { inputs } = game.app.recordings.current().replay();
  expect(inputs.map(({ event }) => event.type)).toEqual(['neverMind']);
});

test("pausing a replay holds the HUD's flash", async () => {
  const game = await openApp(linkTo('sneak'));
  const isFlashing = () => document.querySelector('[data-flash]') !== null;
  for (let ticks = 0; ticks < 600 && !isFlashing(); ticks += 1) game.tick();
  await game.user.keyboard(' ');
  game.tick(40);
  expect([game.main().phase, isFlashing()]).toEqual(['paused', true]);
  await game.user.keyboard(' ');
  game.tick(40);
  expect(isFlashing()).toBe(false);
});
