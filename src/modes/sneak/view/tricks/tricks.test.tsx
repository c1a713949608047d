import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler, use } from 'react';
import { expect, test } from 'vitest';
import { openYard } from '../../../../../stories/screens/yard';
import { createStore } from '../../../../engine/store';
import { createCommandBus } from '../../../../input/commands';
import { HostContext } from '../../../../ui/host';
import { STAGE_VIEWPORT } from '../../../../ui/render/viewport';
import { TRICKS } from '../../model/tricks/kit';
import { previewOf } from '../../model/tricks/preview';
import { cameraIn } from '../selectors';
import { SneakScreen } from '../SneakScreen';
import { placeTags } from './tagPlaces';
import { verdictsOn } from './verdicts';

/** Shows a yard, with the player one step to the right of the spawn and facing that way. */
function show(plan, controller = { device: 'keys', remap: {} }) {
  const yard = openYard(plan);
  yard.step('right');
  const host = { commands: createCommandBus(), controller: createStore(controller) };
  let commits = 0;
  function Host() {
    return (
      <HostContext value={{ ...use(HostContext), ...host }}>
        <Profiler id="street" onRender={() => (commits += 1)}>
          <SneakScreen {...yard.seat} Gambler={() => null} />
        </Profiler>
      </HostContext>
    );
  }
  render(<Host />);
  const hold = (command) => act(() => void host.commands.press(command));
  const release = (command) => act(() => host.commands.release(command));
  return {
    ...yard,
    hold,
    release,
    tap: (command) => [hold, release].forEach((half) => half(command)),
    until: (done) => act(() => yard.until(done)),
    commits: () => commits,
  };
}

const all = (selector) => [...document.querySelectorAll(selector)];
const tags = (look) => all(`[data-look=${look}]`).map((tag) => tag.textContent);
const props = () => all('[data-prop]').map(({ dataset }) => dataset.prop);
const spoken = () => all('[aria-live]').map((line) => line.textContent);
const pouches = () => all('[aria-label*="pouch: "]').map((row) => row.getAttribute('aria-label'));
const UNSPENT = 'Your pouch: 2 rock, 2 paper, 2 scissors';

const DOG = ['dog', 7, 1];
const RINGER = ['bell-ringer', 3, -2, { facing: 'right' }];

test('a held rock shows and says who will heed it, and is thrown when let go', () => {
  const game = show({ things: [DOG, RINGER] });
  game.hold('slot1');
  expect([tags('fooled'), tags('unmoved')]).toEqual([['fetches'], ['ignores it']]);
  expect(tags('advice')).toEqual(['Let go to throw. Cancel with Space.']);
  expect(all('[data-short=true]')).toEqual([]);
  expect(spoken()).toContain('Let go to throw. The dog fetches. The bell-ringer ignores it.');
  expect(pouches()).toEqual([UNSPENT]);

  game.release('slot1');
  expect([tags('advice'), props()]).toEqual([[], ['pebble']]);
  expect(pouches()).toEqual(['Your pouch: 1 rock, 2 paper, 2 scissors']);
  game.until(({ guards }) => guards[0].mind === 'fetching');
  expect(spoken()).toContain('The dog fetches the rock.');
});

test.each([
  ['slot1', { things: [RINGER] }, 'The bell-ringer keeps his post.'],
  ['slot2', { things: [DOG] }, 'The dog smells through paper.'],
  ['slot3', { things: [] }, 'Nothing to cut here.'],
  ['slot1', { things: [DOG], pouch: { rock: 0, paper: 1, scissors: 1 } }, 'No rock left.'],
])('a refused trick says why, before and after, and spends nothing: %#', (slot, plan, why) => {
  const game = show(plan);
  const before = pouches();
  game.hold(slot);
  expect(tags('refusal')).toEqual([why]);
  game.release(slot);
  expect(spoken()).toContain(`Rin ${why}`);
  expect([pouches(), props()]).toEqual([before, []]);
});

test.each([
  [3, { fooled: ['misses me'], unmoved: [], advice: /^Let go to unfold\./ }],
  [
    TRICKS.paper.length + 2,
    { fooled: [], unmoved: ['sees past its end'], advice: /^Too far from him\./ },
  ],
])("a screen is trusted only if it crosses a sentry's light: %i tiles off", (right, wanted) => {
  show({ things: [['guard', right, 2, { facing: 'up' }]] }).hold('slot2');
  expect([tags('fooled'), tags('unmoved')]).toEqual([wanted.fooled, wanted.unmoved]);
  expect(tags('advice')[0]).toMatch(wanted.advice);
});

test('in a crowd, each verdict has a row of its own, and the advice gives way', () => {
  const yard = openYard({ things: [DOG, RINGER, ['lamplighter', 5, 4], ['guard', 7, -3]] });
  yard.step('right');
  const preview = previewOf(yard.run(), 'rock');
  const now = yard.seat.view.get();
  const places = placeTags(
    now,
    cameraIn(now, STAGE_VIEWPORT),
    preview,
    verdictsOn(yard.run(), preview),
  );
  // All four guards are within a tag's width of each other, so only rows can part their tags.
  const rows = places.verdicts.map(({ y }) => y).toSorted((a, b) => a - b);
  expect([rows.length, places.isCrowded]).toEqual([4, true]);
  expect(Math.min(...rows.slice(1).map((row, index) => row - rows[index]))).toBeGreaterThan(0.95);
});

test("the verdict on a guard who is below the screen keeps clear of a phone's caption", () => {
  const yard = openYard({ things: [['guard', 5, 5]] });
  yard.step('right');
  const now = yard.seat.view.get();
  const { y } = yard.run().player.to;
  const camera = { ...cameraIn(now, STAGE_VIEWPORT), y: y - 6, height: 10 };
  const preview = previewOf(yard.run(), 'rock');
  const { verdicts } = placeTags(now, camera, preview, verdictsOn(yard.run(), preview));
  // The caption takes the last 2.6 tiles, and a tag is a tile high.
  expect(verdicts).toHaveLength(1);
  expect(verdicts[0].y + 0.5).toBeLessThan(camera.y + camera.height - 2.6);
});

test('confirm puts a trick away, and does not ping', () => {
  const game = show({ things: [DOG], rival: [-4, 0] });
  game.hold('slot1');
  game.tap('confirm');
  game.release('slot1');
  expect([tags('advice'), pouches()[0], game.run().hunt.pings]).toEqual([[], UNSPENT, []]);
});

test('of two held tricks only the later one is done', () => {
  const game = show({ things: [['guard', 3, 2, { facing: 'down' }]] });
  game.hold('slot1');
  game.hold('slot2');
  game.release('slot1');
  expect(pouches()).toEqual([UNSPENT]);
  game.release('slot2');
  expect(pouches()).toEqual(['Your pouch: 2 rock, 1 paper, 2 scissors']);
  expect(spoken()).toContain('A screen stands.');
});

test('a thumb throws by lifting, but not after sliding off or being interrupted', () => {
  show({ things: [DOG] }, { device: 'touch', remap: {} });
  const button = screen.getByLabelText('Rock: 2');
  const thumb = { pointerId: 1, button: 0, clientX: 0, clientY: 0 };
  for (const giveUp of [fireEvent.pointerMove, fireEvent.pointerCancel]) {
    fireEvent.pointerDown(button, thumb);
    expect(tags('advice')).toEqual(['Let go to throw. Slide off to cancel.']);
    giveUp(button, { ...thumb, clientX: 200 });
    fireEvent.pointerUp(button, thumb);
    expect([tags('advice'), pouches()]).toEqual([[], [UNSPENT]]);
  }
  fireEvent.pointerDown(button, thumb);
  fireEvent.pointerUp(button, thumb);
  fireEvent.click(button);
  expect(button).toHaveAttribute('aria-label', 'Rock: 1');
});

test.each([
  [{ device: 'keys', remap: {} }, '3', '3Cut'],
  [{ device: 'keys', remap: { Digit3: 'KeyQ' } }, 'Q', 'QCut'],
  [{ device: 'pad', remap: {} }, 'B', 'BCut'],
  [{ device: 'touch', remap: {} }, 'the scissors button', 'Cut'],
])('a hint names the real control and rings it, until it is followed: %j', (used, name, sign) => {
  const hint = ['hint', 1, 0, { shape: 'scissors', text: 'Press {scissors}.' }];
  const game = show({ things: [hint, ['banner', 2, 0]] }, used);
  expect([spoken().includes(`Rin Press ${name}.`), tags('chance')]).toEqual([true, [sign]]);
  expect(all('[data-hinted]')[0].parentElement).toHaveAccessibleName('Scissors: 2');
  game.tap('slot3');
  expect([all('[data-hinted]'), tags('chance')]).toEqual([[], []]);
  expect(props()).toContain('banner-down-cut');
});

test.each([
  [4, 1],
  [7, 0],
])('paper is ringed only where a screen would get past a sentry %i tiles on', (right, rings) => {
  const hint = ['hint', 1, 0, { shape: 'paper', text: 'Unfold.' }];
  show({ things: [hint, ['guard', right, 2, { facing: 'up' }]] });
  expect(spoken()).toContain('Rin Unfold.');
  expect(all('[data-hinted]')).toHaveLength(rings);
});

test('a lantern shows whom its dark will blind, and who will light it again', () => {
  const game = show({ things: [['lantern', 2, -1], RINGER, ['lamplighter', 5, 5]] });
  game.hold('slot3');
  expect([tags('fooled'), tags('unmoved')]).toEqual([['goes blind'], ['relights']]);
  game.release('slot3');
  expect(props()).toContain('lantern-cut');
});

test('a rock that lands by the rival says that he may be caught, and he is', () => {
  const game = show({ things: [DOG], rival: [4, -1] });
  game.hold('slot1');
  expect(spoken()).toContain('Let go to throw. The dog fetches. Fox may be caught.');
  game.release('slot1');
  game.until(({ hunt }) => hunt.rival.heldTicks > 0);
  expect(all('[data-entity=rival] [data-sign=holding]')).toHaveLength(1);
});

test('robbing offers what the rival holds, and costs nothing until a token is chosen', () => {
  const game = show({ things: [], rival: [1, 1] });
  const before = [UNSPENT, "Fox's pouch: 3 rock, no paper, 1 scissors"];
  game.tap('slot3');
  game.tap('slot2');
  fireEvent.click(screen.getByLabelText('Paper, none held'));
  expect(screen.getByText('Keep my scissors').closest('button')).toHaveFocus();
  fireEvent.click(document.activeElement);
  expect([pouches(), tags('chance')]).toEqual([before, ['3Rob']]);

  game.tap('slot3');
  game.tap('slot1');
  expect(pouches()).toEqual([
    'Your pouch: 3 rock, 2 paper, 1 scissors',
    "Fox's pouch: 2 rock, no paper, 1 scissors",
  ]);
  expect(props()).toEqual(['stolen-rock']);
});

test('an alarm reddens the stage, opens an eye and wakes the sleeper', () => {
  const sentry = ['guard', 5, 0, { facing: 'left' }];
  const game = show({ things: [sentry, ['guard', -4, 4, { wakes: 1 }]] });
  const state = () => [all('[data-danger]').length, all('[data-sign=asleep]').length];
  expect(state()).toEqual([0, 1]);
  game.until(({ alarms }) => alarms > 0);
  expect(state()).toEqual([1, 0]);
  expect(screen.getByLabelText('Alert: 1 of 3')).toBeInTheDocument();
  expect(spoken()).toEqual(
    expect.arrayContaining(['Alert! A guard wakes', 'The watchman chases me.']),
  );
});

test('a tick that changes no verdict renders nothing, even while the player aims', () => {
  const game = show({ things: [DOG, ['bell-ringer', 3, -2, { facing: 'right,up', wait: 1 }]] });
  game.hold('slot1');
  const before = game.commits();
  for (let tick = 0; tick < 30; tick += 1) act(() => game.advance());
  expect(game.commits()).toBe(before);
});
