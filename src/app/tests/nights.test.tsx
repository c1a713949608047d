import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { memoryStorage } from '../../../tests/support/memoryStore';
import { newJourney } from '../../adventure';
import { ADVENTURE } from '../../adventure/save';
import { CURTAIN_TICKS } from '../../engine/ticks';
import { CHARM_IDS } from '../../adventure/model/charms/ids';
import { encode } from '../../saves/format';

const stored = (save, best = {}) =>
  memoryStorage({
    adventure: JSON.stringify(encode(ADVENTURE, { ...ADVENTURE.initial, ...save })),
    best: JSON.stringify({ version: 1, scores: best }),
  }).tab();
const button = (name) => screen.getByRole('button', { name });
const runOf = (game) => game.app.adventure.get().run;

function setDate(day) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T12:00Z`) });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  ['its progress', { progress: { dawns: { 1: 9500 }, found: [] } }, {}, /Rank A 9500$/],
  ['a best result of the first release', {}, { adventure: 3 }, /Done$/],
])('a dawn known from %s opens night 2, and no later one', async (_, save, best, shown) => {
  const game = await openApp('#/', stored(save, best));
  await game.click('Adventure');
  await game.curtain();
  expect(button(/^Night 1/)).toHaveAccessibleName(shown);
  await game.click(/^Night 3.*Finish night 2/);
  expect(game.app.state.get().matches('menu')).toBe(true);
  await game.click(/^Night 2: High stakes/);
  await game.curtain();
  expect(screen.getByRole('status')).toHaveTextContent('a lost match is a fall');
  expect([location.hash, runOf(game).night]).toEqual(['#/adventure?night=2&seed=1', 2]);
});

test.each([
  ['#/adventure', 'market'],
  ['#/adventure?night=3', 'market'],
  ['#/adventure?night=3&seed=7', 'market'],
  ['#/adventure?seed=7', 'asks'],
  ['#/adventure?night=2', 'asks'],
  ['#/tonight', 'reward'],
])('with night 3 of seed 7 under way, %s: %s', async (hash, outcome) => {
  const game = await openApp(
    hash,
    stored({ run: { ...newJourney(7, 3), step: 2, beat: 'market' } }),
  );
  expect(screen.queryByText('Replace your run?') ? 'asks' : game.main().beat).toBe(outcome);
});

test.each([
  ['a new try at the same night', { ...newJourney(7, 5), step: 1, beat: 'hunt' }],
  ['a later run that has ended', { ...newJourney(8, 5), step: 6, beat: 'dark' }],
])('Back to an old ending leaves %s alone', async (_, run) => {
  const progress = { ...newJourney(7, 5), step: 15, district: 2, beat: 'dawn' };
  window.history.replaceState({ bookmark: { version: 1, seed: 7, progress } }, '', '#/adventure');
  const save = { ...ADVENTURE.initial, run, log: 'its log', earlier: 'its past' };
  const game = await openApp(undefined, stored(save));
  await game.curtain();
  expect([game.main().scene, game.app.adventure.get()]).toEqual(['ending', save]);
  expect(screen.queryByRole('button', { name: 'Replay' })).toBeNull();
});

test('a reload between two beats goes on at once, with no count behind the curtain', async () => {
  const storage = memoryStorage();
  const game = await openApp('#/adventure?night=2&seed=7', storage.tab());
  await game.click(/gold instead/);
  game.close();
  const again = await openApp(undefined, storage.tab());
  expect(again.app.state.get().context.game.seat.view.get().phase).toBe('changing');
  again.tick(CURTAIN_TICKS);
  expect(again.app.state.get().context.game.seat.view.get().phase).toBe('errand');
});

test('a run that has not begun gives way without a question', async () => {
  const game = await openApp('#/adventure?seed=7', stored({ run: newJourney(8, 'tonight') }));
  expect(runOf(game)).toMatchObject({ seed: 7, night: 1 });
});

test("tomorrow's run cannot be practised", async () => {
  setDate('2027-01-01');
  const game = await openApp('#/adventure?night=tonight&seed=20270102');
  expect(screen.getByRole('alert')).toHaveTextContent('has not opened yet');
  expect(runOf(game).seed).toBe(20_270_101);
});

test('a later night does not count as the story', async () => {
  const run = { ...newJourney(7, 2), step: 6, district: 1 };
  expect((await openApp('#/adventure', stored({ run }))).app.best.get().scores).toEqual({});
});

test("the pause menu lists the night's rules, the falls left and the player's charms", async () => {
  const start = newJourney(7, 3);
  const run = {
    ...start,
    step: 3,
    beat: 'match',
    perks: ['abacus'],
    figures: { ...start.figures, falls: 2 },
  };
  const game = await openApp('#/adventure', stored({ run }));
  act(() => game.app.actor.send({ type: 'pause' }));
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /One more fall.*High stakes.*Poker faces.*Abacus: Each ware/,
  );
});

test('How to play opens from the first charms and from the pause menu, and Esc closes it', async () => {
  const game = await openApp('#/tonight');
  for (const phase of ['ready', 'paused']) {
    // jsdom does not know `inert`, so the button under the pause menu is found too.
    const help = screen.getAllByRole('button', { name: 'How to play' }).at(-1);
    await game.user.click(help);
    expect(screen.getByRole('dialog')).toHaveTextContent(/Street.*Market.*Defence.*Match/);
    await game.user.keyboard('{Escape}');
    expect([game.main().phase, document.activeElement]).toEqual([phase, help]);
    await game.user.keyboard('{Escape}');
  }
});

test('a charm that is taken hangs on the screen, flashes as it acts, and is in the collection', async () => {
  const run = { ...newJourney(1), step: 4, district: 1, beat: 'reward', perks: ['hourglass'] };
  const game = await openApp('#/adventure', stored({ run }));
  const held = () => within(screen.getByRole('list', { name: 'Charms' })).getAllByRole('listitem');
  game.settle();
  await game.user.keyboard('{Enter}');
  expect(held().map(({ dataset }) => dataset.acting)).toEqual(['false', 'false']);
  game.tick(CURTAIN_TICKS);
  expect([held()[0].textContent, game.sounds.includes('charm')]).toEqual(['Hourglass', true]);
  // Without `AnimationEvent`, as in jsdom, React listens for the prefixed name.
  fireEvent(screen.getByText('Hourglass'), new Event('webkitAnimationEnd', { bubbles: true }));
  expect(held()[0].dataset.acting).toBe('false');

  act(() => game.app.go({ name: 'charms' }));
  await game.curtain();
  expect(screen.getByText(`2 of ${CHARM_IDS.length} found`)).toBeVisible();
  await game.click('Hourglass');
  expect(screen.getByRole('status')).toHaveTextContent('delays the rival');
  expect(screen.getAllByRole('button', { name: 'Not found yet' })).toHaveLength(
    CHARM_IDS.length - 2,
  );
});

test("Tonight's run is dealt from the date, and beginning it keeps the streak", async () => {
  setDate('2027-01-01');
  const tonight = { day: 20_261_231, streak: 4, state: 'dawn', marks: [], score: 9000 };
  const game = await openApp('#/', stored({ progress: { dawns: {}, found: [], tonight } }));
  expect(button("Tonight's run")).toHaveAccessibleDescription('Keep streak 4');
  await game.click("Tonight's run");
  await game.curtain();
  expect(runOf(game)).toMatchObject({ night: 'tonight', seed: 20_270_101 });
  await game.click(/gold instead/);
  act(() => game.app.go({ name: 'title' }));
  await game.curtain();
  expect(button("Tonight's run")).toHaveAccessibleDescription('Begun, streak 5');
});

test("Tonight's run and the story each keep their place while the other is played", async () => {
  setDate('2027-01-01');
  const story = { ...newJourney(7), step: 1, beat: 'market' };
  const game = await openApp('#/tonight', stored({ run: story, assisted: true }));
  const save = () => game.app.adventure.get();
  async function pressOnTitle(name) {
    act(() => game.app.go({ name: 'title' }));
    await game.curtain();
    await game.click(name);
    await game.curtain();
  }
  await game.click(/gold instead/);
  await pressOnTitle('Continue');
  expect([game.main().beat, save().run.seed, save().assisted]).toEqual(['market', 7, true]);
  await pressOnTitle("Tonight's run");
  // The page is left before the hunt's first checkpoint, so only the log is new.
  act(() => void window.dispatchEvent(new Event('pagehide')));
  expect([game.main().beat, save().run.seed, save().assisted]).toEqual([
    'hunt',
    20_270_101,
    undefined,
  ]);
  expect(save().progress.tonight.state).toBe('playing');
});

test("keeping yesterday's run opens it, and not the story that is also saved", async () => {
  setDate('2027-01-01');
  const run = { ...newJourney(20_261_231, 'tonight'), step: 2, beat: 'market' };
  const game = await openApp('#/tonight', stored({ run: newJourney(7), otherSlot: { run } }));
  await game.click('Continue that run');
  await game.curtain();
  expect([game.main().beat, runOf(game).seed]).toEqual(['market', 20_261_231]);
});

test("after a second try, the ending shares the first try's grid", async () => {
  setDate('2027-01-01');
  const marks = ['clean', 'scraped', 'fell', 'fell', 'clean', 'fell'];
  const tonight = { day: 20_270_101, streak: 5, state: 'dark', marks, score: 500 };
  const progress = { ...newJourney(20_270_101, 'tonight'), step: 15, district: 2, beat: 'dawn' };
  window.history.replaceState(
    { bookmark: { version: 1, seed: progress.seed, progress } },
    '',
    '#/tonight',
  );
  const game = await openApp(undefined, stored({ progress: { dawns: {}, found: [], tonight } }));
  await game.curtain();
  expect(screen.getByRole('status')).toHaveTextContent(/Score: 11060.*First try: 500, Streak: 5/);
  await game.click('Share run');
  expect((await navigator.clipboard.readText()).split('\n')).toEqual([
    'Hexhand, 2027-01-01, first try: the lanterns went out.',
    'Score: 500, rank D. Streak: 5.',
    '🟩🟥⬛ Street',
    '🟨🟩⬛ Defence',
    '🟥🟥⬛ Match',
    `Play the same night: ${location.origin}/#/adventure?night=tonight&seed=20270101`,
  ]);
});
