import { MAX_SEED } from '../engine/random';
import { isModeName } from './modes';
import { isModeScene, type Scene } from './scene';

const MENUS = new Map<string, Scene>([
  ['', { name: 'title' }],
  ['time', { name: 'time' }],
  ['options', { name: 'options' }],
  ['saves', { name: 'saves' }],
  ['arcade', { name: 'arcade' }],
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
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const name = path.replace(/\/$/, '').toLowerCase();
  const menu = MENUS.get(name);
  if (menu) return { scene: menu };
  if (!isModeName(name)) return refuse(`There is no page called ${quote(path)}.`);

  const seed = new URLSearchParams(query.join('?')).get('seed')?.trim();
  if (seed === undefined) return { scene: { name } };
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)
    return { scene: { name, seed: Number(seed) } };
  return refuse(`The seed ${quote(seed)} is not a whole number from 0 to ${MAX_SEED}.`);
}

export function formatRoute(scene: Scene): string {
  if (scene.name === 'title') return '#/';
  const hasSeed = isModeScene(scene) && scene.seed !== undefined;
  return hasSeed ? `#/${scene.name}?seed=${scene.seed}` : `#/${scene.name}`;
}
