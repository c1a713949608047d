import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import saved from '../../../tests/fixtures/saves/adventure.v1.json';
import { openApp } from '../../../tests/support/app';
import { BEATS, throwsFor } from '../../../tests/support/rivals';
import { storageWith } from '../../../tests/support/settings';
import { SHAPES } from '../../rules/janken';

const button = (name) => screen.getByRole('button', { name });
const thrown = () => screen.getByRole('img', { name: /^Rin: / }).ariaLabel;

async function openMatch() {
  const adventure = { ...saved, run: { ...saved.run, beat: 'match' } };
  const game = await openApp('#/adventure', storageWith({}, { adventure }).tab());
  await game.click('Begin');
  return game;
}

/** In a match, a shape's button is named with its count. */
const DUELS = [
  ['the duel', () => openApp('#/duel?seed=7'), ''],
  ['a match', openMatch, ': 2'],
] as const;

describe.each(DUELS)('in %s', (_, open, count) => {
  test.each([
    ['a click on Rock', (game) => game.click(`Rock${count}`), '2'],
    ['a click on Paper', (game) => game.click(`Paper${count}`), ''],
    ['a click on the bubble', (game) => game.click('Selection: rock'), ''],
    ['Up', (game) => game.user.keyboard('{ArrowUp}'), '2'],
    ['a visit to Mute', () => button('Mute').focus(), '{ArrowRight}'],
  ])('Enter throws paper after %s', async (__, before, keys) => {
    const game = await open();
    game.until('shake');
    await before(game);
    await game.user.keyboard(`${keys}{Enter}`);
    expect([game.main().phase, thrown()]).toEqual(['reveal', 'Rin: paper']);
  });

  test('a pick in the countdown is shown and kept, for that round only', async () => {
    const game = await open();
    game.until('countdown');
    await game.user.keyboard('2{ArrowRight}');
    expect(button(`Scissors${count}`)).toBePressed();
    expect(button('Selection: scissors')).toBeInTheDocument();
    game.until('shake');
    await game.user.keyboard('{Enter}');
    expect(thrown()).toBe('Rin: scissors');
    game.until('shake');
    expect(button(`Rock${count}`)).toBePressed();
  });
});

test.each([
  ['#/wager?seed=7', 'result'],
  ['#/reader?seed=7', 'outcome'],
])('in %s, Enter repeats the last pick, whatever was clicked before', async (hash, phase) => {
  const game = await openApp(hash);
  await game.click('Rock');
  for (const key of ['2', '{Enter}']) {
    game.until(phase);
    await game.user.keyboard(key);
    expect(game.main().phase).not.toBe(phase);
  }
  game.until(phase);
  expect(thrown()).toBe('Rin: paper');
});

test.each([
  ['a click on the thumb pad', (game) => game.click('Move up')],
  [
    'walking on from Mute',
    (game) => {
      button('Mute').focus();
      return game.user.keyboard('{ArrowUp}');
    },
  ],
])('Enter pings after %s', async (_, before) => {
  const game = await openApp('#/race?seed=3');
  await game.click('Start race');
  game.tick(120);
  await before(game);
  await game.user.keyboard('{Enter}');
  game.tick();
  expect(game.app.actor.getSnapshot().context.game.session.view(0).racers[0].ping).not.toBeNull();
  expect(game.app.settings.get().muted).toBe(false);
});

test.each(['[Space]', '[Enter]'])(
  'with rock on Space and paper on Enter, they pick in a round, and %s goes on after it',
  async (key) => {
    const remap = { Digit1: 'Space', Space: 'Digit1', Numpad2: 'Enter', Enter: 'Numpad2' };
    const game = await openApp('#/duel?seed=7', storageWith({ remap }).tab());
    for (const his of throwsFor(7, 2)) {
      game.until('shake');
      await game.user.keyboard('[Enter]');
      expect(button('Paper')).toBePressed();
      await game.user.keyboard(['[Space]', '[Enter]', '3'][SHAPES.indexOf(BEATS[his])]);
      game.until('outcome');
    }
    game.until('level-end');
    game.settle();
    await game.user.keyboard(key);
    await game.curtain();
    expect(screen.getByRole('heading')).toHaveTextContent('Level 2');
  },
);

test('with Join on Space, it joins a lobby first, and then presses its button', async () => {
  const remap = { KeyE: 'Space', Space: 'KeyE' };
  const game = await openApp('#/race?seed=3', storageWith({ remap }).tab());
  await game.user.keyboard('[Space]');
  expect(game.main().phase).toBe('ready');
  await game.user.keyboard('[Space]');
  expect(game.main().phase).toBe('playing');
});

test.each([{ isComposing: true }, { keyCode: 229 }])(
  'keys of an input method (%o) do nothing in the game',
  async (mark) => {
    const game = await openApp('#/race');
    const press = vi.spyOn(game.app.commands, 'press');
    const [name] = screen.getAllByRole('textbox');
    name.focus();
    for (const code of ['Enter', 'ArrowDown', 'Escape']) {
      expect(fireEvent.keyDown(name, { code, key: code, ...mark })).toBe(true);
    }
    expect(press).not.toHaveBeenCalled();
    expect(name).toHaveFocus();
  },
);
