import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createAdventurer } from '../../tests/support/adventurers';
import { playBusily } from '../../tests/support/busyPlayers';
import { loadMoment } from '../../tests/support/moments';
import { newJourney } from '../adventure';
import { openLocalGame } from '../app/game/localGame';
import { MODES } from '../app/modes';
import { GAMES } from '../modes/games';
import { SETTINGS } from '../saves/settings';
import { fileOf, momentOf } from './moment';

const folder = mkdtempSync(join(tmpdir(), 'moments-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A game as the page runs it. */
async function open(mode, resume?) {
  const { launcher, autosave } = await MODES[mode].load();
  const input = { setup: launcher.setup(SETTINGS.initial), seed: 3, resume };
  return openLocalGame({ mode, launcher, autosave, input }, expect.unreachable);
}

async function expectToLoad(game) {
  const { name, text } = await fileOf(momentOf(game));
  writeFileSync(join(folder, name), text);
  const loaded = await loadMoment(join(folder, name));
  expect(loaded.tick).toBe(game.session.tick);
  expect(loaded.view(0)).toEqual(game.session.view(0));
  expect(loaded.timers).toEqual(game.session.timers);
}

test.each(Object.keys(GAMES))('a moment of %s loads at its tick, with its view', async (mode) => {
  const game = await open(mode);
  await expectToLoad(game);
  playBusily(game, mode, 1, 257);
  expect(game.session.log).not.toEqual([]);
  await expectToLoad(game);
});

test('a moment of a resumed adventure loads, though it has gone on to another beat', async () => {
  const game = await open('adventure', { ...newJourney(3), beat: 'market' });
  const play = createAdventurer('careful', 3);
  for (let ticks = 0; ticks < 200; ticks += 1) {
    play(game.seat);
    game.session.advance();
  }
  expect(game.session.view(0).phase).toBe('defence');
  await expectToLoad(game);
});

test("a pointer's many moves in one paused tick still make a replay", async () => {
  const game = await open('invaders');
  game.seat.send({ type: 'start', chord: false });
  for (let x = 100; x < 500; x += 1) game.seat.send({ type: 'point', x });
  game.session.advance(20);
  await expectToLoad(game);
});

test("a moment past a replay's limits is refused with the reason", async () => {
  const game = await open('duel');
  for (let press = 0; press <= 300; press += 1) game.seat.send({ type: 'turn' });
  await expect(fileOf(momentOf(game))).rejects.toThrow('more than 300 inputs in one second');
});

test('the guide prints the example test as it is', () => {
  const path = 'src/inspector/example.test.ts';
  const printed = `\`\`\`ts\n// ${path}\n${readFileSync(path, 'utf8')}\`\`\``;
  expect(readFileSync('docs/inspector.md', 'utf8')).toContain(printed);
});
