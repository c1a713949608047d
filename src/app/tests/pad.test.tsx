import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import saveV1 from '../../../tests/fixtures/saves/adventure.v1.json';
import { createAdventurer } from '../../../tests/support/adventurers';
import { openApp } from '../../../tests/support/app';
import { choose, PAD, throughPad } from '../../../tests/support/padPlayer';
import { fakePads } from '../../../tests/support/pads';
import { storageWith } from '../../../tests/support/settings';
import { ignoreMovement } from '../../../tests/support/unstyled';
import { takeSeat } from '../../engine/seat';
import { QUIET_TICKS } from '../../input/pressGuard';

async function openWithPad(hash, storage = storageWith({})) {
  ignoreMovement();
  const pads = fakePads();
  const game = await openApp(hash, storage.tab());
  const pad = pads.plugIn();
  return {
    ...game,
    pads,
    pad,
    mode: () => game.app.actor.getSnapshot().context.game.session,
    async enter(name) {
      choose(pad, name);
      await game.curtain();
    },
  };
}

test('A opens each menu and B leaves it', async () => {
  const game = await openWithPad('#/');
  for (const name of ['Time', 'Arcade', 'Options', 'Credits']) {
    await game.enter(name);
    expect(game.main().scene).toBe(name.toLowerCase());
    game.pad.tap(PAD.B);
    await game.curtain();
    expect(game.main().scene).toBe('title');
  }
});

test('a held direction repeats on a slider, after a pause', async () => {
  const { app, pad, pads } = await openWithPad('#/time');
  pad.tilt(1, 0);
  pads.wait(300);
  expect(app.settings.get().shakeMs).toBe(3100);
  pads.wait(500);
  pad.tilt(0, 0);
  pads.wait(500);
  expect(app.settings.get().shakeMs).toBe(3600);
});

test('a pad remaps itself: with A and B traded, B confirms and A goes back', async () => {
  const { app, pad } = await openWithPad('#/options');
  for (const name of ['Controls', 'Gamepad', 'Confirm']) choose(pad, name);
  pad.tilt(0, 1);
  pad.tilt(0, 0);
  expect(screen.getByRole('status')).toHaveTextContent('Nothing was changed');
  pad.tap(PAD.A);
  pad.tap(PAD.B);
  expect(app.settings.get().remap).toEqual({ Button0: 'Button1', Button1: 'Button0' });
  pad.tap(PAD.A);
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Controls');
  pad.tap(PAD.B);
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Gamepad');
});

const X = 2;
const MOVES = {
  Duel: [[3], ({ children }) => children.round.getSnapshot().context.player === 'paper', 190],
  'Mind reader': [[X], (_, view) => view.history.length === 1],
  Gambler: [[X], ({ context }) => context.throws !== null],
  Sneak: [[PAD.A, PAD.down], ({ context: { run } }) => run.player.to.y > run.district.spawn.y],
  Race: [[PAD.A, PAD.A, PAD.left], ({ context }) => context.meadow.racers[0].walker.to.x === -1],
  Invaders: [[PAD.A, X], ({ context: { arena } }) => arena.tally.shots + arena.tally.jams === 1],
};

test('a pad enters, plays, pauses and leaves each Arcade game', async () => {
  const game = await openWithPad('#/');
  for (const [name, [buttons, hasWorked, wait = 0]] of Object.entries(MOVES)) {
    await game.enter('Arcade');
    await game.enter(name);
    game.tick(wait);
    for (const button of buttons) {
      game.pad.tap(button);
      game.tick(45);
    }
    expect(hasWorked(game.mode().snapshot, game.mode().view(0)), name).toBe(true);
    game.pad.tap(PAD.START);
    choose(game.pad, 'Back to title');
    expect(screen.getByRole('dialog'), name).toHaveAccessibleName('Back to title?');
    await game.enter('Back to title');
    expect(game.main().scene).toBe('title');
  }
});

test('in Chains, the buttons for rock, paper and scissors fire those shapes', async () => {
  const game = await openWithPad('#/invaders?seed=7');
  await game.enter('Chains');
  const squares = screen.getAllByRole('button', { name: /^Square/ });
  expect(squares.map((one) => `${one.textContent} ${one.dataset.shape}`).join()).toBe(
    'X rock,LB rock,Y paper,RB paper,B scissors,RT scissors',
  );
  for (const button of [PAD.X, PAD.Y, PAD.B]) game.pad.tap(button);
  const fired = game.mode().log.flatMap(({ event }) => event.square ?? []);
  expect(fired).toEqual([1, 3, 5]);
});

function playUntil(game, isDone) {
  const adventure = throughPad(game.pad, takeSeat(game.mode(), 0));
  const play = createAdventurer('careless', 1);
  const beats = new Set<string>();
  for (let ticks = 0; !isDone(adventure.view.get()); ticks += 1) {
    if (ticks > 30_000) throw new Error(`Stuck in the ${[...beats].at(-1)}`);
    beats.add(adventure.view.get().journey.beat);
    play(adventure);
    game.tick();
  }
  return [...beats];
}

const QUICK = { shakeMs: 1000, harmless: true };

test("a pad plays the adventure's first district, and is prompted in its own words", async () => {
  const game = await openWithPad('#/', storageWith(QUICK));
  await game.enter('Adventure');
  playUntil(game, ({ errand }) => errand.run.tick > 1);
  expect(screen.getByText(/Move with the left stick/)).toBeInTheDocument();
  const beats = playUntil(game, ({ journey }) => journey.perks.length === 1);
  expect(beats).toEqual(['hunt', 'market', 'defence', 'match', 'reward']);
  expect(game.app.adventure.get().run.figures.hpLost).toBe(0);
  expect(game.sounds).toContain('burst');
});

test('a pad beats the ogre and leaves the ending, which tells of the assist', async () => {
  const adventure = { ...saveV1, run: { ...saveV1.run, district: 2, beat: 'match' } };
  const game = await openWithPad('#/', storageWith(QUICK, { adventure }));
  await game.enter('Continue');
  playUntil(game, ({ phase }) => phase === 'dawn');
  await game.curtain();
  expect(screen.getByRole('status')).toHaveTextContent('Assists: On');
  game.tick(QUIET_TICKS);
  await game.enter('Back to title');
  expect(game.main().scene).toBe('title');
});
