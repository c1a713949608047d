import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import bookmarkV1 from '../../../tests/fixtures/saves/race-bookmark.v1.json';
import { openApp } from '../../../tests/support/app';
import { fakePads } from '../../../tests/support/pads';
import { READY_TICKS } from '../../modes/race/model/raceMachine';

const meadowOf = (game) =>
  game.app.actor.getSnapshot().context.game.session.snapshot.context.meadow;
const tiles = (game) => meadowOf(game).racers.map(({ walker }) => [walker.to.x, walker.to.y]);
const log = () => screen.getByRole('log', { name: 'Messages' });
const chat = () => screen.getByRole('textbox', { name: 'Chat' });
const PERIOD = '[Period]';

test('/startgame starts a race, and typing moves nobody', async () => {
  const game = await openApp('#/race?seed=3');
  expect(game.main().phase).toBe('ready');
  await game.user.keyboard('/ STARTGAME {Enter}');
  expect(game.main().phase).toBe('playing');
  await game.user.keyboard('/{Backspace}wasd m{ArrowLeft}{ArrowRight}');
  game.tick(30);
  await game.user.keyboard('{Enter}');
  expect(log()).toHaveTextContent('Rin: wasd m');
  expect([tiles(game)[0], meadowOf(game).racers[0].ping]).toEqual([[0, 0], null]);
  expect(game.app.settings.get().muted).toBe(false);
  await game.user.keyboard('{ArrowRight}');
  game.tick(30);
  expect(tiles(game)[0]).toEqual([1, 0]);
});

test('history keeps the draft, Tab completes, and a refused line stays', async () => {
  const game = await openApp('#/race');
  await game.user.keyboard('/hello{Enter}/pa{ArrowUp}');
  expect(chat()).toHaveValue('/hello');
  await game.user.keyboard('{ArrowDown}{Tab} far{Enter}');
  expect(chat()).toHaveValue('/pad far');
  expect(screen.getByRole('alert')).toHaveTextContent('not "far"');
  await game.user.keyboard('{Escape}');
  expect(game.main().phase).toBe('ready');
  expect(screen.getByRole('button', { name: 'Start race' })).toHaveFocus();
});

test('names and messages stay plain text, and each command is a button', async () => {
  const game = await openApp('#/race');
  await game.user.click(screen.getByRole('textbox', { name: 'Name of player 1' }));
  await game.user.keyboard('{Control>}a{/Control}<i>ed</i>');
  for (const name of ['Hello', 'Pad here', 'Pad near', 'Watch here', 'Start game', 'Help']) {
    await game.click('Commands');
    await game.click(name);
  }
  expect(log()).toHaveTextContent(
    /from <i>ed<\/i>!.*pad at 0, 0.*pad at.*Watching 0, 0.*Round 1.*\/watch x z/,
  );
  expect(document.querySelector('i')).toBeNull();
});

test('two keyboard halves and two pads each move their own racer, and commit nothing', async () => {
  const pads = fakePads();
  const game = await openApp('#/race?seed=8');
  await game.user.keyboard(`e${PERIOD}`);
  const [third, fourth] = [pads.plugIn(), pads.plugIn()];
  third.tap(0);
  fourth.tap(2);
  expect(game.main().phase).toBe('ready');
  await game.click('Range: near');
  await game.user.keyboard('/startgame{Enter}{a>}{ArrowRight>}');
  third.hold(12);
  fourth.tilt(0, 1);
  game.tick(READY_TICKS);
  const before = game.commits();
  game.tick(28);
  expect(tiles(game)).toEqual([
    [-2, 0],
    [2, 0],
    [0, -2],
    [0, 2],
  ]);
  expect(game.commits()).toBe(before);
  await game.user.keyboard('{Enter}');
  expect(meadowOf(game).racers.map(({ ping }) => ping !== null)).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(meadowOf(game).marks).toMatchObject([{ seat: 1, tile: { x: 2, y: 0 } }]);
  expect(document.querySelectorAll('[data-entity=mark]')).toHaveLength(1);
});

test('a pad works the menus', async () => {
  const pads = fakePads();
  const game = await openApp('#/time');
  const pad = pads.plugIn();
  pad.tap(15);
  expect(game.app.settings.get().shakeMs).toBe(3100);
  pad.tap(13);
  pad.tap(0);
  await game.curtain();
  expect(game.main().scene).toBe('title');
});

test('the page is the same wherever the unlit goal is', async () => {
  const game = await openApp('#/race?seed=3');
  await game.click('Range: near');
  const pages = new Map();
  for (let round = 0; round < 3; round += 1) {
    await game.user.keyboard('/startgame{Enter}');
    game.tick();
    const stage = document.querySelector('[data-playfield]');
    pages.set(JSON.stringify(meadowOf(game).watchers), stage.innerHTML);
  }
  expect([pages.size, new Set(pages.values()).size]).toEqual([3, 1]);
});

test('a round that ends while the player types leaves the focus in the chat', async () => {
  const game = await openApp('#/race?seed=3');
  await game.user.keyboard('{Enter}/{Backspace}well');
  game.until('over');
  await game.user.keyboard(' done');
  expect(chat()).toHaveValue('well done');
  expect(screen.getByRole('heading', { name: 'Fox wins the round!' })).toBeInTheDocument();
  expect(screen.getByRole('img', { name: "Everyone's path" })).toBeInTheDocument();
  expect(game.sounds.filter((cue) => cue === 'win' || cue === 'loss')).toEqual(['loss']);
});

test('a version 1 bookmark resumes the match', async () => {
  window.history.replaceState({ bookmark: bookmarkV1 }, '', '#/race');
  const game = await openApp();
  await game.click('Next round');
  expect(log()).toHaveTextContent('Round 4: the spot is 15 to 25 blocks away.');
  const [aki] = within(screen.getByRole('list', { name: 'Scores' })).getAllByRole('listitem');
  expect(aki).toHaveTextContent('Aki');
  expect(within(aki).getByRole('img')).toHaveAccessibleName('2 of 3');
});
