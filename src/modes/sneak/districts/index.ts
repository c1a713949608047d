import type { BackgroundName } from '../../../art/backgrounds';
import { readMap } from '../../../world/tiled/readMap';
import type { District } from '../model/district';
import { readDistrict } from '../model/readDistrict';
import garden from './garden.tmj?raw';
import harbour from './harbour.tmj?raw';
import tower from './tower.tmj?raw';
import tileset from './town.tsj?raw';

function builtIn(name: BackgroundName, title: string, text: string): District {
  const file = `${name}.tmj`;
  const map = readMap(file, JSON.parse(text), JSON.parse(tileset));
  return { ...readDistrict(file, map), name, title };
}

export const DISTRICTS: readonly [District, ...District[]] = [
  builtIn('harbour', 'Harbour', harbour),
  builtIn('garden', 'Bamboo garden', garden),
  builtIn('tower', 'Tower', tower),
];
