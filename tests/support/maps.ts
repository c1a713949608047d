import { readFileSync } from 'node:fs';
import { createMapStore } from '../../src/workshop/files/mapStore';

const FOLDER = `${import.meta.dirname}/../fixtures/maps`;

export const YARD_PARTS = [
  'parts/props.tsx',
  'parts/post.tx',
  ...['sheet', 'tree', 'post', 'mist'].map((name) => `art/${name}.png`),
];

export const fixturePath = (path) => `${FOLDER}/${path}`;
export const fixture = (path) => readFileSync(fixturePath(path));

/** Fixtures by name alone, as a file picker gives them. */
export const loose = (...paths) =>
  Object.fromEntries(paths.map((path) => [path.split('/').at(-1), fixture(path)]));

/** A store that reads a PNG's size from its header and decodes nothing. It takes files by path. */
export function openMapStore(starterPartsNamed) {
  const store = createMapStore(
    {
      async measure({ bytes }) {
        const header = Buffer.from(bytes);
        return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) };
      },
      decode: async ({ path }) => path,
    },
    starterPartsNamed,
  );
  const offered = ([path, content]) => ({ path, file: new Blob([content]) });
  return { ...store, add: (files) => store.add(Object.entries(files).map(offered)) };
}

/** All that play and the picture depend on, as plain data. */
export function worldOf({ district: { map, ground, ...layout }, notes }) {
  const cells = Array.from({ length: map.width * map.height }, (_, at) => {
    const [x, y] = [at % map.width, Math.floor(at / map.width)];
    return [ground.tagAt(x, y), ground.isSolid(x, y), ground.isOpaque(x, y)].join();
  });
  return { ...map, ...layout, title: '', ground: cells, notes };
}
