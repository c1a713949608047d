import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { fixture, loose, openDesk, worldOf, YARD_PARTS } from '../../../tests/support/maps';
import { DISTRICTS } from '../../modes/sneak/districts';
import { starterArchive } from './starter';

const TMX = fixture('yard.tmx').toString();

test('files may come in several goes, and an edited one replaces its copy', async () => {
  const desk = openDesk();
  await expect(desk.add(loose('art/sheet.png'))).rejects.toThrow('There is no map in sheet.png');
  await expect(desk.add(loose('yard.tmx'))).rejects.toThrow(
    'needs props.tsx, mist.png and post.tx',
  );
  await expect(desk.add(loose('parts/props.tsx'))).rejects.toThrow(
    'props.tsx needs tree.png and post.png',
  );
  const first = await desk.add(loose(...YARD_PARTS));

  await expect(desk.add({ 'yard.tmx': '<map' })).rejects.toThrow('damaged');
  expect(desk.current()).toBe(first);
  const edited = await desk.add({ 'yard.tmx': TMX.replace('x="80"', 'x="48"') });
  expect([edited.district.spawn.x, edited.notes]).toEqual([1, []]);
  expect((await desk.add(loose('yard.tmj'))).notes[0]).toContain('Taken from the map before');

  desk.clear();
  await expect(desk.add(loose('yard.tmx'))).rejects.toThrow('missing');
});

test('two images of one name are told apart by their folders, and never guessed', async () => {
  const map = TMX.replace('art/mist.png', 'sky/sheet.png');
  await expect(openDesk().add({ ...loose(...YARD_PARTS), 'yard.tmx': map })).rejects.toThrow(
    'either art/sheet.png or sky/sheet.png',
  );
  const parts = Object.fromEntries(YARD_PARTS.map((path) => [path, fixture(path)]));
  const town = { ...parts, 'yard.tmx': Buffer.from(map), 'sky/sheet.png': fixture('art/mist.png') };
  const { images } = await openDesk().add({ 'town.zip': zipSync({ town }) });
  expect(images).toEqual(expect.arrayContaining(['town/art/sheet.png', 'town/sky/sheet.png']));
});

test('of several maps, each leads to the next', async () => {
  const desk = openDesk();
  const { nextMap } = await desk.add(loose('yard.tmx', 'yard.tmj', ...YARD_PARTS));
  expect([nextMap, (await desk.open(nextMap)).nextMap]).toEqual(['yard.tmj', 'yard.tmx']);
});

test('an archive is held to the sizes that it states, and they to the limit', async () => {
  const archive = Buffer.from(zipSync({ 'big.tmx': Buffer.from(TMX) }));
  const sizeAt = archive.indexOf('PK\x01\x02') + 24;
  archive.writeUInt32LE(10, sizeAt);
  await expect(openDesk().add({ 'a.zip': archive })).rejects.toThrow('a.zip is damaged');
  const padded = Buffer.from(zipSync({ 'big.tmx': Buffer.from(TMX) }, { level: 0 }));
  padded.writeUInt32LE(33 * 2 ** 20, padded.lastIndexOf('PK\x01\x02') + 24);
  await expect(openDesk().add({ 'a.zip': padded })).rejects.toThrow('big.tmx is too large');
  await expect(openDesk().add({ 'a.zip': 'PK' })).rejects.toThrow('a.zip is damaged');
});

test('the starter is the harbour', async () => {
  vi.stubGlobal('fetch', async () => new Response(readFileSync('src/art/tiles/town.png')));
  const opened = await openDesk().add({ 'starter.zip': await starterArchive() });
  const { picture: _, name: __, ...harbour } = worldOf({ district: DISTRICTS[0], notes: [] });
  expect(worldOf(opened)).toMatchObject(harbour);
});
