// Installs the last commit outside the checkout, in each way that the docs give, plays it, and
// uses its HUD.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { checkExampleTypes } from '../tests/support/hudExamples.ts';
import { chromiumOptions } from './chromium.js';
import { playDuel } from './playDuel.js';

const MOST_PACKAGES = 5;
const FILES = ['LICENSE', 'README.md', 'bin', 'dist', 'dist-hud', 'dist-server', 'package.json'];
// `--no` keeps npx from fetching a package of the same name if the install gave no command.
const HEXHAND = ['--no', '--', 'hexhand'];
const scratch = mkdtempSync(join(tmpdir(), 'hexhand-install-'));

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Packs a fresh clone, in which nothing has been installed, and returns the tarball's path. */
function pack(checkout) {
  return join(checkout, run(checkout, 'npm', 'pack', '--silent'));
}

async function play(url) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (reply) => reply.status() >= 400 && faults.push(reply.url()));
    await page.goto(url);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await page.locator('main[data-scene=duel]').waitFor();
    // The worker takes over only once it has fetched every file of the game.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(faults, []);
    await page.close();
    await playDuel(browser, url);
  } finally {
    await browser.close();
  }
}

async function checkCommand(cwd, command, ...args) {
  assert.match(run(cwd, command, ...args, '--help'), /--port/);
  // In a group of its own, so that npx and the server end together.
  const server = spawn(command, [...args, '--port', '0'], {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(said) ?? assert.fail('No address');
    const second = spawnSync(command, [...args, '--port', port], { cwd, encoding: 'utf8' });
    assert.equal(second.status, 1);
    assert.match(second.stderr, /already in use/);
    await play(url);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
  }
}

/** The module must load with nothing else installed, and the component with React alone. */
function checkHud(project, react) {
  const node = (script) => run(project, process.execPath, '--input-type=module', '-e', script);
  const module = `import { mountHud } from 'hexhand/hud'; console.log(typeof mountHud)`;
  assert.equal(node(module), 'function');
  const plugin = readFileSync(join(project, 'node_modules/hexhand/dist-hud/HexhandHud.js'), 'utf8');
  assert.match(plugin, /^\/\*:/);

  const packages = ['react', 'react-dom', '@types/react'].map((name) => `${name}@${react}`);
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', ...packages);
  const component = `import React from 'react';
    import server from 'react-dom/server';
    import { Hud } from 'hexhand/hud/react';
    console.log(server.renderToString(React.createElement(Hud, { hp: 3 })))`;
  assert.match(node(component), /^<div/);
  for (const resolution of ['bundler', 'nodenext']) checkExampleTypes(project, resolution);
}

async function check(name, source, react) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', source);

  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  const installed = Object.keys(packages).filter(Boolean);
  assert.ok(installed.length <= MOST_PACKAGES, `Too much was installed: ${installed.join(', ')}`);
  const files = readdirSync(join(project, 'node_modules/hexhand')).sort();
  assert.deepEqual(files, FILES);
  await checkCommand(project, 'npx', ...HEXHAND);
  console.log(`${name}: ${installed.length} packages installed, and the game and a room play`);
  checkHud(project, react);
  console.log(`${name}: the HUD loads with React ${react}, and its types check`);
}

async function checkGlobal(source) {
  const prefix = join(scratch, 'global');
  run(scratch, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', source);
  await checkCommand(scratch, join(prefix, 'bin/hexhand'));
  console.log('global: the command is installed, and the game and a room play');
}

try {
  const checkout = join(scratch, 'checkout');
  run(scratch, 'git', 'clone', '--quiet', join(import.meta.dirname, '..'), checkout);
  const gitUrl = `git+${pathToFileURL(checkout).href}`;
  await checkGlobal(gitUrl);
  await check('git', gitUrl, 19);
  await check('tarball', pack(checkout), 18);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
