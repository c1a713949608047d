import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../tests/support/memoryStore';
import { scanned } from '../../tests/support/replays';
import { openPortables } from '../../tests/support/savedGames';
import { MODE_NAMES, MODES } from '../app/modes';
import { versionOf } from '../engine/migrate';
import { readText } from '../replay/format/file';
import { REPLAY_FILE } from '../replay/format/replay';
import { bookmarkFormat } from './bookmark';
import { decode, encode } from './format';
import { SAVES_FILE } from './savesFile';

// A new migration adds a version. These tests then fail until that version has a frozen fixture.

const frozen = (name, version) => readFileSync(`tests/fixtures/${name}.v${version}.json`, 'utf8');
const versionsOf = (format) => Array.from({ length: versionOf(format) }, (_, index) => index + 1);

const launchers = await Promise.all(
  MODE_NAMES.map(async (mode) => ({ mode, ...(await MODES[mode].load()).launcher })),
);

test.each([
  ...openPortables(memoryStorage().tab()).map(({ kind }) => [`saves/${kind.key}`, kind]),
  ...launchers.map(({ mode, game }) => [`saves/${mode}-bookmark`, bookmarkFormat(game.progress)]),
  ['saves/export', SAVES_FILE],
  ['replays/wager', REPLAY_FILE],
])('%s has a frozen fixture of every version, and each opens', (name, format) => {
  for (const version of versionsOf(format)) {
    const data = JSON.parse(frozen(name, version));
    expect([data.version, decode(format, data).status]).toEqual([version, 'ok']);
  }
});

test.each(launchers)(
  '$mode has a frozen replay of every version of its rules, and each plays',
  async ({ mode, replay: rules }) => {
    for (const version of versionsOf(rules)) {
      const replay = readText(frozen(`replays/${mode}`, version));
      expect(replay.rules).toBe(version);
      expect((await scanned(replay)).verdict).toHaveProperty('outcome');
    }
  },
);

const purse = {
  migrations: [
    ({ gold }) => ({ coins: gold * 10 }),
    ({ coins }) => ({ purse: coins.toFixed().split('') }),
  ],
  schema: v.object({ purse: v.array(v.string()) }),
};

test.each([
  [
    { version: 1, gold: 4 },
    { status: 'ok', value: { purse: ['4', '0'] } },
  ],
  [
    { version: 2, coins: 7 },
    { status: 'ok', value: { purse: ['7'] } },
  ],
  [encode(purse, { purse: ['1'] }), { status: 'ok', value: { purse: ['1'] } }],
  [{ version: 2 }, { status: 'damaged', cause: 'it is not a whole record of version 2' }],
  [{ version: 4 }, { status: 'newer', cause: 'a newer Hexhand wrote it (version 4)' }],
])('%o goes through the migrations that follow its version', (data, read) => {
  expect(decode(purse, data)).toEqual(read);
});
