import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dependencies, version } from '../package.json';
import { readOptions } from './options.js';
import { addressToOpen, explainFailure } from './server.js';

/** A copy of the command, with one page for a game so that no build is needed. */
function install({ isBuilt = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'hexhand command '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ['bin', 'package.json']) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'dist'));
  if (isBuilt) writeFileSync(join(root, 'dist/index.html'), 'the game');
  const command = join(root, 'bin/hexhand.js');
  return {
    run: (...args) => spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' }),
    async start(...args) {
      const child = spawn(process.execPath, [command, ...args], { cwd: tmpdir() });
      onTestFinished(() => child.kill());
      const [line] = await once(child.stdout, 'data');
      return new URL(/http\S+/.exec(line)[0]);
    },
  };
}

test('it serves the game on loopback, and nothing else of the package', async () => {
  const url = await install().start('--port', '0');
  expect(url.hostname).toBe('127.0.0.1');
  for (const path of ['package.json', '..%2fpackage.json', '%', '%00']) {
    expect((await fetch(url.href + path)).status, path).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the game');
});

test('it listens on the host given, and explains a taken port', async () => {
  const command = install();
  const url = await command.start('--host=localhost', '-p', '0');
  expect(url.hostname).toBe('localhost');
  expect(command.run('--host', 'localhost', '--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^hexhand: Port ${url.port} is already in use.*--port.\n$`),
  });
});

test('without a build it gives help and its version, and says why it cannot serve', () => {
  const { run } = install({ isBuilt: false });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  expect(run('--version').stdout).toBe(`${version}\n`);
  expect(run('--prot')).toMatchObject({ status: 2, stderr: expect.stringContaining('--help') });
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('not built') });
});

test.each([
  [['--prot', '80'], 'Unknown option --prot'],
  [['8080'], 'Unexpected argument "8080"'],
  [['--port'], '--port needs a value'],
  [['--host', '--port', '1'], '--host needs a value'],
  [['--host='], '--host needs a value'],
  [['--help=yes'], 'takes no value'],
  [['--host', 'localhost:80'], 'bare address'],
  [['--host', 'http://localhost'], 'bare address'],
  ...['abc', '-1', '1.5', '65536', '0x50'].map((port) => [['--port', port], `not "${port}"`]),
])('%j is refused', (args, cause) => {
  expect(readOptions(args)).toEqual({ problem: expect.stringContaining(cause) });
});

test('the defaults stay put, because saves belong to the address', () => {
  expect(readOptions([])).toMatchObject({ host: '127.0.0.1', port: 6464 });
});

test('an IPv6 host is taken with or without brackets', () => {
  for (const given of ['::1', '[::1]']) {
    expect(addressToOpen(readOptions(['--host', given]).host, 80)).toBe('http://[::1]:80/');
  }
});

test.each([
  ['EACCES', '--port'],
  ['EADDRNOTAVAIL', '--host'],
])('%s names the flag to change', (code, flag) => {
  expect(explainFailure({ code }, { host: '::1', port: 80 })).toContain(flag);
});

test('what the build bundles is a devDependency, so that players do not install it', () => {
  expect(Object.keys(dependencies)).toEqual(['sirv']);
});
