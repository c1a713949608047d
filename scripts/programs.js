import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, isAbsolute, join } from 'node:path';

export const REDIS = { setting: 'REDIS_SERVER', names: ['redis-server', 'valkey-server'] };

/** The program named in a setting, else the first of `names` on PATH, else undefined. */
export function findProgram({ setting, names }, env = process.env) {
  const named = env[setting];
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (name) => [name, ...folders.map((folder) => join(folder, name))];
  if (!named) return names.flatMap((name) => onPath(name).filter(isAbsolute)).find(existsSync);

  const found = onPath(named).find(existsSync);
  if (!found) throw new Error(`${setting} is set to "${named}", but there is no such program.`);
  return found;
}

export function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

export function installDebianPackages(...args) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qqy', ...args], options);
}

/** Ports that are free, for programs that must be told theirs in advance. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => String(server.address().port));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
