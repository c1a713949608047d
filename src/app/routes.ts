import { NIGHTS } from '../adventure/nightNames';
import { MAX_SEED } from '../engine/chance';
import { readCode } from '../online/model/codes';
import { isModeName, type ModeName } from './modes';
import { isModeScene, type Scene } from './scene';

const MENUS = new Map<string, Scene>([
  ['', { name: 'title' }],
  ['time', { name: 'time' }],
  ['options', { name: 'options' }],
  ['saves', { name: 'saves' }],
  ['arcade', { name: 'arcade' }],
  ['replays', { name: 'replays' }],
  ['credits', { name: 'credits' }],
  ['nights', { name: 'nights' }],
  ['charms', { name: 'charms' }],
  ['tonight', { name: 'adventure', night: 'tonight' }],
  ['online', { name: 'online' }],
  ['room', { name: 'online' }],
  ['versus', { name: 'online' }],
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

/** A name or number, then the punctuation of the sentence round the link. An ellipsis may hide more. */
const WORD = /^([a-z\d]*)[^\p{L}\p{N}…]*$/iu;
/** Sites add these to a link, and their numbers are not seeds. */
const TRACKING = /^(utm_|mc_|_|ref|si=|igsh|\w*clid)/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('%25', '%'));
  } catch {
    return text;
  }
}

function routeWith(name: ModeName, options: string[]): Route {
  const valueOf = (key: string): string | undefined =>
    options
      .map((option) => RegExp(`^\\s*${key}[\\s+]*(?:=[\\s+]*|$)(.*)`, 'is').exec(option)?.[1])
      .find((value) => value !== undefined);

  const [code, map, seed] = ['beat', 'map', 'seed'].map(valueOf);
  const asked = name === 'adventure' ? valueOf('night') : undefined;
  const night = NIGHTS.find((one) => String(one) === WORD.exec(asked ?? '')?.[1]?.toLowerCase());
  const scene = { name, ...(night && { night }) };
  if (code !== undefined) return { scene: { name, code } };
  if (map !== undefined && name === 'workshop') return { scene: { name, map } };
  if (asked !== undefined && !night) {
    return refuse(`There is no night ${quote(asked)}. The nights are 1 to 5, and tonight.`);
  }
  if (seed === undefined) {
    const stray = options
      .filter((option) => !(night && /^\s*night/i.test(option)))
      .find((option) => /\d|^see/i.test(option) && !TRACKING.test(option));
    return stray
      ? refuse(`The link's ${quote(stray)} is not understood. Write a seed as ?seed=7.`)
      : { scene };
  }
  const digits = WORD.exec(seed)?.[1] ?? '';
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_SEED)
    return { scene: { ...scene, seed: Number(digits) } };
  return refuse(`The seed ${quote(seed)} is not a whole number from 0 to ${MAX_SEED}.`);
}

/** Reads the part of an address from its `#`, and forgives what mail, chat and typing do to it. */
export function parseRoute(hash: string): Route {
  // A code keeps its capitals, and is tidied when it is read.
  const replay = /^#?!?(?:\/|%2F)*replay(?:\/|%2F|$)(.*)/is.exec(hash);
  if (replay) return { scene: { name: 'replay', code: replay[1] ?? '' } };

  // The semicolon also ends an `&amp;`.
  const [path = '', ...options] = decoded(hash)
    .replace(/^[#!/]+/, '')
    .split(/[?&#;]/);
  const room = /^room\/+(.*[\p{L}\p{N}].*)/isu.exec(path)?.[1];
  if (room) {
    const code = readCode(room.replace(/[^\p{L}\p{N}]/gu, ''));
    return code
      ? { scene: { name: 'room', code } }
      : refuse(`A room code is four letters, and ${quote(room)} is not.`);
  }
  const name = WORD.exec(path)?.[1]?.toLowerCase() ?? path;
  const menu = MENUS.get(name);
  if (isModeName(name) && !menu) return routeWith(name, options);
  if (!name && /seed=/i.test(hash)) return refuse('The link has a seed, but names no game.');
  return menu ? { scene: menu } : refuse(`There is no page called ${quote(path)}.`);
}

/** Moves a seed from before the `#`, where it would be missed or else stay for every later game. */
export function withSeedInHash(address: string): string {
  const url = new URL(address);
  for (const [key, value] of new URLSearchParams(url.search)) {
    if (!/^s[ea]+d+s?$/i.test(key)) continue;
    url.searchParams.delete(key);
    url.hash += `${url.hash.includes('?') ? '&' : '?'}${key}=${value}`;
  }
  return url.href;
}

/** Finds the option that opens the inspector, and captures `inspect` or `inspect=paused`. */
export const INSPECT_OPTION = /[?&](?:amp;)?(inspect\b(?:=\w*)?)/i;

/** Moves `inspect` to before the `#`, where it outlasts each change of scene. */
export function withInspectInSearch(address: string): string {
  const url = new URL(address);
  const [found, option] = INSPECT_OPTION.exec(url.hash) ?? [];
  if (!found) return address;
  url.search += `${url.search && '&'}${option}`;
  url.hash = url.hash.replace(found, '').replace(/^([^?]*)&/, '$1?');
  return url.href;
}

export function formatRoute(scene: Scene): string {
  if (scene.name === 'title') return '#/';
  if (scene.name === 'replay' || scene.name === 'room') return `#/${scene.name}/${scene.code}`;
  if ('code' in scene && scene.code) return `#/${scene.name}?beat=${scene.code}`;
  if ('map' in scene && scene.map !== undefined) return `#/${scene.name}?map=${scene.map}`;
  if (!isModeScene(scene)) return `#/${scene.name}`;
  const options = (['night', 'seed'] as const).flatMap((key) =>
    scene[key] === undefined ? [] : `${key}=${scene[key]}`,
  );
  return [`#/${scene.name}`, options.join('&')].filter(Boolean).join('?');
}
