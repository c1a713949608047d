import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const SETTING = 'HEXHAND_CHROMIUM';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium named in the setting, else one on PATH, else Playwright's, else undefined. */
export function findChromium(env = process.env) {
  const named = env[SETTING];
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (name) => folders.map((folder) => join(folder, name));
  if (!named) return [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);

  const found = [named, ...onPath(named)].find(existsSync);
  if (!found) throw new Error(`${SETTING} is set to "${named}", but there is no such program.`);
  return found;
}

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function install() {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (isRootOnDebian()) {
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-qqy', '--no-install-recommends', 'chromium'], options);
  } else {
    const cli = join(import.meta.dirname, '../node_modules/playwright/cli.js');
    execFileSync(process.execPath, [cli, 'install', 'chromium'], options);
  }
}

/** Playwright launch options for a Chromium, which is installed first if there is none. */
export function chromiumOptions() {
  if (!findChromium()) install();
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`No Chromium could be installed. Name one in ${SETTING}.`);
  return { executablePath };
}
