import { MAX_SEED } from '../engine/random';
import { isModeName } from './modes';
import { isModeScene, type Scene } from './scene';

const MENUS = new Map<string, Scene>([
  ['', { name: 'title' }],
  ['time', { name: 'time' }],
  ['options', { name: 'options' }],
  ['saves', { name: 'saves' }],
  ['arcade', { name: 'arcade' }],
  ['replays', { name: 'replays' }],
  ['credits', { name: 'credits' }],
]);

export interface Route {
  scene: Scene;
  /** Why the address leads to the title instead. */
  problem?: string;
}

const LONGEST_QUOTE = 40;

function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

function refuse(problem: string): Route {
  return { scene: { name: 'title' }, problem };
}

export function parseRoute(hash: string): Route {
  // A code keeps its capitals, and is tidied when it is read.
  const replay = /^#?(?:\/|%2F)?replay(?:\/|%2F|$)(.*)/is.exec(hash);
  if (replay) return { scene: { name: 'replay', code: replay[1] ?? '' } };

  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const name = path.replace(/\/$/, '').toLowerCase();
  const menu = MENUS.get(name);
  if (menu) return { scene: menu };
  if (!isModeName(name)) return refuse(`There is no page called ${quote(path)}.`);

  const options = new URLSearchParams(query.join('?'));
  const code = options.get('beat');
  if (code !== null) return { scene: { name, code } };
  const seed = options.get('seed')?.trim();
  if (seed === undefined) return { scene: { name } };
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)
    return { scene: { name, seed: Number(seed) } };
  return refuse(`The seed ${quote(seed)} is not a whole number from 0 to ${MAX_SEED}.`);
}

export function formatRoute(scene: Scene): string {
  if (scene.name === 'title') return '#/';
  if (scene.name === 'replay') return `#/replay/${scene.code}`;
  if ('code' in scene && scene.code) return `#/${scene.name}?beat=${scene.code}`;
  const hasSeed = isModeScene(scene) && scene.seed !== undefined;
  return hasSeed ? `#/${scene.name}?seed=${scene.seed}` : `#/${scene.name}`;
}
