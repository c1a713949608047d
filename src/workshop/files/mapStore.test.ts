import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { fixture, loose, openMapStore, worldOf, YARD_PARTS } from '../../../tests/support/maps';
import { DISTRICTS } from '../../modes/sneak/districts';
import { starterArchive, starterPartsNamed } from './starter';

const TMX = fixture('yard.tmx').toString();

test('files may come in several goes, and an edited one replaces its copy', async () => {
  const store = openMapStore();
  await expect(store.add(loose('art/sheet.png'))).rejects.toThrow('There is no map in sheet.png');
  await expect(store.add(loose('yard.tmx'))).rejects.toThrow(
    'needs props.tsx, mist.png and post.tx',
  );
  await expect(store.add(loose('parts/props.tsx'))).rejects.toThrow(
    'props.tsx needs tree.png and post.png',
  );
  const first = await store.add(loose(...YARD_PARTS));

  await expect(store.add({ 'yard.tmx': '<map' })).rejects.toThrow('damaged');
  expect(store.current()).toBe(first);
  const edited = await store.add({ 'yard.tmx': TMX.replace('x="80"', 'x="48"') });
  expect([edited.district.spawn.x, edited.notes]).toEqual([1, []]);
  expect((await store.add(loose('yard.tmj'))).notes[0]).toContain('Taken from the map before');

  store.clear();
  await expect(store.add(loose('yard.tmx'))).rejects.toThrow('missing');
});

test('two images of one name are told apart by their folders, and never guessed', async () => {
  const map = TMX.replace('art/mist.png', 'sky/sheet.png');
  await expect(openMapStore().add({ ...loose(...YARD_PARTS), 'yard.tmx': map })).rejects.toThrow(
    'either art/sheet.png or sky/sheet.png',
  );
  const parts = Object.fromEntries(YARD_PARTS.map((path) => [path, fixture(path)]));
  const town = { ...parts, 'yard.tmx': Buffer.from(map), 'sky/sheet.png': fixture('art/mist.png') };
  const { images } = await openMapStore().add({ 'town.zip': zipSync({ town }) });
  expect(images).toEqual(expect.arrayContaining(['town/art/sheet.png', 'town/sky/sheet.png']));
});

test('of several maps, each leads to the next', async () => {
  const store = openMapStore();
  const { nextMap } = await store.add(loose('yard.tmx', 'yard.tmj', ...YARD_PARTS));
  expect([nextMap, (await store.open(nextMap)).nextMap]).toEqual(['yard.tmj', 'yard.tmx']);
});

test('an archive is held to the sizes that it states, and they to the limit', async () => {
  const archive = Buffer.from(zipSync({ 'big.tmx': Buffer.from(TMX) }));
  const sizeAt = archive.indexOf('PK\x01\x02') + 24;
  archive.writeUInt32LE(10, sizeAt);
  await expect(openMapStore().add({ 'a.zip': archive })).rejects.toThrow('a.zip is damaged');
  const padded = Buffer.from(zipSync({ 'big.tmx': Buffer.from(TMX) }, { level: 0 }));
  padded.writeUInt32LE(33 * 2 ** 20, padded.lastIndexOf('PK\x01\x02') + 24);
  await expect(openMapStore().add({ 'a.zip': padded })).rejects.toThrow('big.tmx is too large');
  await expect(openMapStore().add({ 'a.zip': 'PK' })).rejects.toThrow('a.zip is damaged');
});

test('the starter is the harbour', async () => {
  vi.stubGlobal('fetch', async () => new Response(readFileSync('src/art/tiles/town.png')));
  const opened = await openMapStore().add({ 'starter.zip': await starterArchive() });
  const { picture: _, ...harbour } = worldOf({ district: DISTRICTS[0], notes: [] });
  expect(worldOf(opened)).toMatchObject({ ...harbour, id: 'town', background: 'town', tune: null });
});

async function starterFiles() {
  vi.stubGlobal('fetch', async () => new Response(readFileSync('src/art/tiles/town.png')));
  return unzipSync(new Uint8Array(await (await starterArchive()).arrayBuffer()));
}

test("a starter map opens alone, until the designer's own parts take the starter's place", async () => {
  const files = await starterFiles();
  const store = openMapStore(starterPartsNamed);
  const alone = await store.add({ 'harbour.tmj': files['harbour.tmj'] });
  expect(alone.notes).toEqual(['Taken from the starter: town.tsj and town.png.']);
  const mixed = await store.add({ 'art/town.png': files['town.png'] });
  expect(mixed.notes).toEqual(['Taken from the starter: town.tsj.']);
  expect(mixed.images).toEqual(['art/town.png']);
});

test("a starter map asks for its tileset if the game's own cannot be fetched", async () => {
  const files = await starterFiles();
  vi.stubGlobal('fetch', async () => new Response(null, { status: 404 }));
  await expect(
    openMapStore(starterPartsNamed).add({ 'harbour.tmj': files['harbour.tmj'] }),
  ).rejects.toThrow('harbour.tmj needs town.tsj');
});
