import { expect, test, vi } from 'vitest';
import { createAdventurer } from '../../../tests/support/adventurers';
import { busyPlayer } from '../../../tests/support/busyPlayers';
import { openTab } from '../../../tests/support/tab';
import { newJourney } from '../../adventure';
import { CURTAIN_TICKS, TICKS_PER_SECOND } from '../../engine/ticks';
import { writeCode } from '../../replay/format/link';
import { COUNT_IN_SECONDS } from './countIn';

const COUNT_IN = COUNT_IN_SECONDS * TICKS_PER_SECOND;

function playUntil(tab, done, play = () => {}) {
  for (let ticks = 0; !done(tab.view()); ticks += 1) {
    if (ticks > 20_000) throw new Error(`Stuck in ${tab.view().phase}`);
    play(tab.game().seat);
    tab.tick();
  }
}

function busy(mode) {
  const play = busyPlayer(mode, 1);
  return ({ view, send }) => play(view.get(), send);
}

function openAdventure(changes) {
  const run = { ...newJourney(1), ...changes };
  return openTab('#/adventure', { adventure: JSON.stringify({ version: 1, run }) });
}

/** A defence with worn shields, stopped on the tick of a kill, which is a checkpoint. */
async function wornDefence() {
  const tab = await openAdventure({ beat: 'defence', district: 2, step: 9 });
  const { shields } = tab.view().defence.arena;
  const player = createAdventurer('careful', 1);
  playUntil(tab, ({ defence }) => defence.arena.shields !== shields, player);
  const { kills } = tab.view().defence.arena.tally;
  playUntil(tab, ({ defence }) => defence.arena.tally.kills > kills, player);
  return tab;
}

const arenaOf = (tab) => tab.view().defence.arena;

test.each(['reload', 'crash'])(
  'after a %s a defence has its worn shields, its low spirits and its score',
  async (way) => {
    const tab = await wornDefence();
    const arena = arenaOf(tab);
    await tab.lose(way);
    expect(arena.score).toBeGreaterThan(0);
    expect(arenaOf(tab)).toEqual(arena);
    expect(tab.sounds).toEqual([]);
  },
);

test('asking for another seed and then keeping the run mends nothing', async () => {
  const tab = await wornDefence();
  const arena = arenaOf(tab);
  await tab.go({ name: 'adventure', seed: 7 });
  tab.send({ type: 'keep' });
  await tab.arrive();
  expect([window.location.hash, arenaOf(tab)]).toEqual(['#/adventure?night=1&seed=1', arena]);
});

test('an option that the beat does not use applies from a reload, and loses nothing', async () => {
  const tab = await wornDefence();
  const arena = arenaOf(tab);
  tab.app.settings.update((settings) => ({ ...settings, shakeMs: 5000 }));
  await tab.lose('reload');
  expect([tab.game().input.setup.shakeMs, arenaOf(tab)]).toEqual([5000, arena]);
});

test('switching damage off applies from a reload, and undoes no hit', async () => {
  const tab = await openAdventure({ district: 2, step: 9 });
  playUntil(tab, ({ errand }) => errand.run.hits === 1, createAdventurer('careless', 1));
  tab.app.settings.update((settings) => ({ ...settings, harmless: true }));
  await tab.lose('reload');
  expect([tab.game().input.setup.harmless, tab.view().errand.run.health.hp]).toEqual([true, 4]);
});

test("a tab that is closed late does not put its log over another tab's", async () => {
  const tab = await wornDefence();
  const further = JSON.stringify({ ...JSON.parse(tab.storage.texts.get('adventure')), log: 'x' });
  tab.storage.texts.set('adventure', further);
  window.dispatchEvent(new Event('pagehide'));
  expect(tab.storage.texts.get('adventure')).toBe(further);
});

test('a damaged log gets a message, and the run goes on from its checkpoint', async () => {
  const tab = await wornDefence();
  const { length } = arenaOf(tab).rack.aliens;
  await tab.lose('reload', () => {
    const save = JSON.parse(tab.storage.texts.get('adventure'));
    tab.storage.texts.set('adventure', JSON.stringify({ ...save, log: save.log.slice(0, -9) }));
  });
  expect(tab.app.notices.get()).toEqual([expect.stringContaining('its last checkpoint')]);
  expect(arenaOf(tab).rack.aliens).toHaveLength(length);
});

test('a crash screen drops the log that led to it', async () => {
  const tab = await wornDefence();
  expect(tab.app.adventure.get().log).toMatch(/^hx1-/);
  tab.app.actor.send({ type: 'crash' });
  window.dispatchEvent(new Event('pagehide'));
  expect(tab.app.adventure.get().log).toBeUndefined();
});

test('a charm is kept even if the browser dies on the tick that it is taken', async () => {
  const first = await openAdventure({});
  playUntil(first, ({ errand }) => errand.run.tick > 0);
  const { pickups } = first.view().errand.run;
  const { trail } = first.app.adventure.get().run.underway;
  first.close();

  const { tile } = pickups.find(({ kind }) => kind === 'ward');
  const { ground } = first.view().errand.run.district;
  const [x, direction] = ground.isSolid(tile.x - 1, tile.y) ? [1, 'left'] : [-1, 'right'];
  const beside = { ...tile, x: tile.x + x };
  const tab = await openAdventure({ underway: { trail: { ...trail, tile: beside } } });
  tab.send({ type: 'press', direction });
  playUntil(tab, ({ errand }) => errand.run.charms === 1);
  await tab.lose('crash');
  expect(tab.view().errand.run.charms).toBe(1);
});

test('the gambler still shows the result', async () => {
  const tab = await openTab('#/wager?seed=7');
  tab.send({ type: 'bet', shape: 'rock' });
  playUntil(tab, ({ phase }) => phase === 'result');
  const { throws, purse } = tab.view();
  await tab.lose('reload');
  expect(tab.view()).toMatchObject({ phase: 'result', throws, purse });
});

test('leaving invaders in mid-wave keeps the score as the best', async () => {
  const tab = await openTab('#/invaders?seed=1');
  playUntil(tab, ({ arena }) => arena.score >= 100, busy('invaders'));
  const { score, wave } = tab.view().arena;
  await tab.go({ name: 'title' });
  expect([wave, tab.app.best.get().scores]).toEqual([1, { invaders: score }]);
});

test("leaving a stranger's easier invaders in mid-wave sets no best", async () => {
  const setup = { tuning: { shields: 8 } };
  const code = writeCode({ mode: 'invaders', rules: 1, seed: 1, setup, ticks: 9, inputs: [] });
  const tab = await openTab(`#/invaders?beat=${code}`);
  playUntil(tab, ({ arena }) => arena.score >= 100, busy('invaders'));
  await tab.go({ name: 'title' });
  expect(tab.app.best.get().scores).toEqual({});
});

async function walking() {
  const tab = await openTab('#/sneak');
  tab.send({ type: 'start', district: 0 });
  tab.send({ type: 'press', direction: 'right' });
  tab.tick(5);
  return tab;
}

test('a timed game counts in, and the key that was down is let go', async () => {
  const tab = await walking();
  await tab.lose('reload');
  tab.tick(COUNT_IN);
  expect(tab.view().run).toMatchObject({ tick: 5, steering: { held: [] } });
  tab.tick();
  expect(tab.view().run.tick).toBe(6);
});

test('a game that is behind its own curtain does not count in', async () => {
  const tab = await openTab('#/sneak');
  tab.send({ type: 'start', district: 1 });
  await tab.lose('reload');
  expect(tab.view().phase).toBe('travelling');
  tab.tick(CURTAIN_TICKS);
  expect(tab.view().phase).toBe('sneaking');
});

test("the player's first move ends the count", async () => {
  const tab = await walking();
  await tab.lose('reload');
  tab.send({ type: 'press', direction: 'up' });
  tab.tick(COUNT_IN + 10);
  expect(tab.view().run.tick).toBe(5 + COUNT_IN + 10);
});

test('a slowed game stays assisted through a reload, though it has had no checkpoint', async () => {
  const tab = await walking();
  for (const speed of [50, 100]) tab.app.settings.update((settings) => ({ ...settings, speed }));
  await tab.lose('reload');
  expect(tab.app.isAssisted()).toBe(true);
});

test.each([
  ['Restart', (tab) => tab.app.restart()],
  ['a link', (tab) => tab.app.go({ name: 'sneak' })],
])('%s starts a new game', async (_, leave) => {
  const tab = await walking();
  leave(tab);
  await tab.arrive();
  await tab.lose('reload');
  expect(tab.view().phase).toBe('ready');
});

test('Back leaves a duel, and Forward resumes it', async () => {
  const tab = await openTab('#/');
  await tab.go({ name: 'duel' });
  playUntil(tab, ({ phase }) => phase === 'outcome');
  const { bookmark } = window.history.state;
  await tab.traverse('back');
  expect(tab.app.state.get().context.scene.name).toBe('title');
  await tab.traverse('forward');
  expect(tab.view().phase).toBe('outcome');
  playUntil(tab, ({ phase }) => phase === 'countdown');
  expect(window.history.state.bookmark).toEqual(bookmark);
});

test('watching between rounds leads back to the same race, whose replay stays whole', async () => {
  const tab = await openTab('#/race?seed=3');
  async function watch() {
    const replay = tab.app.recordings.last().replay();
    await tab.go({ name: 'replay', code: writeCode(replay), fromGame: true });
    await tab.traverse('back');
    expect(tab.app.recordings.current().replay()).toEqual(replay);
  }
  while (tab.view().phase !== 'over') {
    tab.send({ type: 'start' });
    playUntil(tab, ({ phase }) => phase === 'review' || phase === 'over');
    const { phase, wins } = tab.view();
    await watch();
    expect(tab.view()).toMatchObject({ phase, wins });
  }
  const { resume, inputs } = tab.app.recordings.last().replay();
  expect([resume.rounds, inputs.length]).toEqual([0, 3]);
});

test.each([
  ['race', [{ type: 'range', range: 'far' }, { type: 'leave' }]],
  ['reader', [{ type: 'finish' }, { type: 'leave' }]],
  ['wager', [{ type: 'neverMind' }]],
])('a look at %s does not replace the last game', async (name, events) => {
  const tab = await walking();
  await tab.go({ name });
  tab.tick(1000);
  for (const event of events) tab.send(event);
  await tab.arrive();
  expect(tab.app.recordings.last().replay().mode).toBe('sneak');
});

test('a key held in a name leaves history writes to spare, and the name is kept', async () => {
  const tab = await openTab('#/race');
  const writes = vi.spyOn(window.history, 'replaceState');
  for (let count = 0; count <= 300; count += 1) tab.send({ type: 'rename', name: `${count}` });
  expect(writes.mock.calls.length).toBeLessThan(50);
  await tab.lose('reload');
  expect(tab.view().seats[0].name).toBe('300');
});

test('a browser that refuses a history write does not stop the way out', async () => {
  const tab = await openTab('#/race');
  vi.spyOn(console, 'warn').mockReturnValue();
  vi.spyOn(window.history, 'pushState').mockImplementationOnce(() => {
    throw new DOMException('Too many', 'SecurityError');
  });
  await tab.go({ name: 'title' });
  expect(tab.app.actor.getSnapshot().context.scene.name).toBe('title');
});
