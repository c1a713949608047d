import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../scripts/chromium.js';
import { timeGuards } from './guards.js';
import { comparePeers, SCENES } from './peers.js';
import { GAMES } from './players.js';
import { timePresses } from './presses.js';
import { loadRooms } from './rooms.js';
import { timeSeeks } from './seeks.js';
import { timeSlowFrames } from './slowFrames.js';
import { timeTitles } from './titles.js';

const RESULTS = 'bench-results';
/** Each measures one thing, and returns its report as Markdown. */
const PARTS = {
  peers: comparePeers,
  slow: timeSlowFrames,
  guards: timeGuards,
  press: timePresses,
  title: timeTitles,
  seek: timeSeeks,
  rooms: loadRooms,
};

function checked(kind, given, known) {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(', ')}.`);
  return given;
}

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    scene: { type: 'string', multiple: true },
    game: { type: 'string', multiple: true },
    against: { type: 'string' },
    part: { type: 'string', multiple: true },
  },
});
const scenes = checked('scene', options.scene ?? SCENES, SCENES);
const games = checked('game', options.game ?? Object.keys(GAMES), Object.keys(GAMES));
const named = [options.scene && 'peers', options.game && 'slow'].filter(Boolean);
const usualParts = named.length > 0 ? named : Object.keys(PARTS);
const parts = checked('part', options.part ?? usualParts, Object.keys(PARTS));
if (!/^[1-9]\d*$/.test(options.rounds)) throw new Error('--rounds takes a whole number from 1.');

async function buildAndServe(config) {
  await build(config);
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

/** Serves the benchmark's pages and the game, from the source in a folder. */
async function serveSource(root, servers) {
  const pages = await buildAndServe({ configFile: `${root}/tests/bench/vite.config.ts` });
  const game = await buildAndServe({
    root,
    logLevel: 'error',
    build: { outDir: `${RESULTS}/game` },
  });
  servers.push(pages, game);
  return { pagesUrl: pages.resolvedUrls.local[0], gameUrl: game.resolvedUrls.local[0] };
}

/** Unpacks a commit, with its own packages, in a folder that goes when the benchmark ends. */
function unpack(commit) {
  const folder = mkdtempSync(join(tmpdir(), 'hexhand-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const input = execFileSync('git', ['archive', '--end-of-options', commit], {
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', folder], { input });
  execFileSync('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd: folder });
  return folder;
}

async function runInBrowser(names) {
  const servers = [];
  const name = options.against;
  const earlier = name && { name, ...(await serveSource(unpack(name), servers)) };
  const urls = await serveSource('.', servers);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const rounds = Number(options.rounds);
    const bench = { browser, ...urls, earlier, scenes, games, rounds, folder: RESULTS };
    const reports = [];
    for (const part of names) reports.push(await PARTS[part](bench));
    return [...reports, `Chromium ${browser.version()}.`];
  } finally {
    await browser.close();
    for (const server of servers) await server.close();
  }
}

// The rooms need no browser, and are measured with none running.
const pageParts = parts.filter((part) => part !== 'rooms');
const reports = pageParts.length > 0 ? await runInBrowser(pageParts) : [];
if (parts.includes('rooms')) reports.push(await PARTS.rooms());
const machine = `Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}.`;
const text = `${[...reports, machine].join('\n\n')}\n`;
mkdirSync(RESULTS, { recursive: true });
writeFileSync(`${RESULTS}/report.md`, text);
console.log(text);
