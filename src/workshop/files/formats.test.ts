import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fixture, loose, openMapStore, worldOf, YARD_PARTS } from '../../../tests/support/maps';

const TMX = fixture('yard.tmx').toString();
const TMJ = fixture('yard.tmj').toString();
const open = (map, name = 'yard.tmx', more = {}) =>
  openMapStore().add({ ...loose(...YARD_PARTS), [name]: map, ...more });

const recoded = (write) =>
  TMX.replace(/<data encoding="csv">([^<]*)/g, (_, csv) => write(csv.split(',').map(Number)));
const packed = (compression, pack) =>
  recoded((cells) => {
    const bytes = pack(Buffer.from(new Uint32Array(cells).buffer));
    return `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n`;
  });

test('the yard says what its author meant', async () => {
  const { district, notes } = await open(TMX);
  const { ground, map } = district;
  expect(notes).toEqual([]);
  expect(district).toMatchObject({
    spawn: { x: 2, y: 3 },
    exit: { x: 6, y: 3, width: 1, height: 1 },
    posts: [{ stops: [{ tile: { x: 17, y: 8 } }, { tile: { x: 14, y: 8 } }] }],
    triggers: [{ script: [{ do: 'hud' }, { line: 'Café & tea' }] }],
  });
  // A flipped tile keeps its tag, and a hidden layer still blocks.
  expect([ground.tagAt(3, 3), ground.tagAt(4, 3), ground.isSolid(0, 3)]).toEqual([1, 2, true]);
  expect(map.objects.find(({ id }) => id === 5)).toMatchObject({
    name: 'post',
    kind: 'sign',
    properties: { words: 'Keep out' },
    x: 404 / 32,
    y: (430 - 48) / 32,
  });
});

test.each([
  ['JSON', TMJ, 'yard.json'],
  ['infinite, with zstd', fixture('yard-infinite-zstd.tmx')],
  [
    'XML tiles',
    recoded(
      (cells) => `<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}`,
    ),
  ],
  ['base64', packed('', (bytes) => bytes)],
  ['zlib', packed('zlib', deflateSync)],
  ['gzip', packed('gzip', gzipSync)],
  ['Tiled 1.9', TMX.replace(/(<object [^>]*)type=/g, '$1class=')],
  ['numbers typed as strings', TMX.replace(/ type="(int|bool|object)"/g, '')],
  ['a byte-order mark and CRLF', `\ufeff${TMX.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${TMJ}`, 'utf16le'), 'yard.tmj'],
  ['Latin-1', Buffer.from(TMX.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
  ['unmarked UTF-16', Buffer.from(TMJ, 'utf16le'), 'yard.tmj'],
  ['unmarked big-endian UTF-16', Buffer.from(TMX, 'utf16le').swap16()],
  ['Windows-1252 that declares UTF-8', Buffer.from(TMX, 'latin1')],
  ['Windows-1252 JSON', Buffer.from(JSON.stringify(JSON.parse(TMJ)), 'latin1'), 'yard.tmj'],
  ['UTF-8 that declares UTF-16', TMX.replace('UTF-8', 'UTF-16')],
  [
    'a declared Mac encoding',
    Buffer.from(TMX.replace('UTF-8', 'macintosh').replace('é', '\x8e'), 'latin1'),
  ],
  ['an unknown declared encoding', Buffer.from(TMX.replace('UTF-8', 'ANSI'), 'latin1')],
  ['CR line ends', TMX.replaceAll('\n', '\r')],
  ['an ending in capitals', TMX, 'yard.TMX'],
  ['a doctype', TMX.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><map')],
  ['Windows paths', TMX.replace('art/sheet.png', 'C:\\Art\\SHEET.PNG')],
])('%s gives the same world', async (_, map, name) => {
  expect(worldOf(await open(map, name))).toEqual(worldOf(await open(TMX)));
});

test.each([
  ['zlib', deflateSync],
  ['gzip', gzipSync],
])('a %s layer too long to unpack at once comes out whole', async (compression, pack) => {
  const cells = new Uint32Array(64 * 64).map((_, at) => at % 7);
  const data = pack(Buffer.from(cells.buffer), { level: 0 }).toString('base64');
  const layers = [{ type: 'tilelayer', compression, data }];
  const { district } = await open(
    JSON.stringify({ ...JSON.parse(TMJ), width: 64, height: 64, layers }),
  );
  expect(district.map.picture.layers[0].cells).toEqual(cells);
});

test('an infinite map may start left of and above 0, 0', async () => {
  const tileproperties = { 1: { solid: true } };
  const script = 'teleport -16 -3';
  const { district } = await open(
    JSON.stringify({
      ...JSON.parse(TMJ),
      infinite: true,
      // As Tiled wrote properties before 1.2.
      tilesets: [
        { firstgid: 1, image: 'sheet.png', tilewidth: 32, tileheight: 32, tileproperties },
      ],
      layers: [
        {
          type: 'tilelayer',
          chunks: [{ x: -16, y: -4, width: 3, height: 2, data: [0, 0, 0, 1, 2, 1] }],
        },
        {
          type: 'objectgroup',
          objects: [
            { id: 1, name: 'Spawn', x: -14 * 32, y: -3 * 32 },
            { id: 2, type: 'trigger', x: 0, y: 0, properties: { script } },
          ],
        },
      ],
    }),
  );
  expect(district).toMatchObject({ map: { width: 3, height: 1 }, spawn: { x: 2, y: 0 } });
  expect(district.ground.isSolid(1, 0)).toBe(true);
  expect(district.triggers[0].script).toEqual([{ do: 'teleport', x: 0, y: 0 }]);
});

const withWrongSum = (pack, fromEnd) => (bytes) => {
  const made = pack(bytes);
  made[made.length - fromEnd] ^= 1;
  return made;
};
/** A frame that asks for a 1 GB window, with one block of 128 kB of zeros. */
const ZSTD_BOMB = Buffer.from('28b52ffd00a003001000', 'hex');
/** 300 empty tiles and their checksum. */
const ZSTD_BLANK = Buffer.from('28b52ffd04584d00001000000100abfc000b7480ae78', 'hex');
/** The bomb's block a thousand times over. */
const ZSTD_VAST = Buffer.from(`28b52ffd00a0${'02001000'.repeat(999)}03001000`, 'hex');
const LAYERS = '<layer><data encoding="base64">?</data></layer>'.repeat(17);
const sized = (side) => TMX.replace('width="20" height="15"', `width="${side}" height="${side}"`);

test.each([
  ['is empty', ''],
  ['is not a Tiled map', '<html></html>'],
  ['is damaged: it is not valid XML', TMX.slice(0, 900)],
  ['is damaged: it is not valid JSON', TMJ.slice(0, 900)],
  ['no longer JSON (line 3)', '{\n  "layers": [],\n  "width": 5,}'],
  ['is damaged: it is not valid XML', '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>'],
  ['orientation is isometric', TMX.replace('orthogonal', 'isometric')],
  ['it is 1025x1025 tiles, and the limit is 1024x1024', sized(1025)],
  [
    'the limit is 1024x1024',
    fixture('yard-infinite-zstd.tmx').toString().replace('chunk x="16"', 'chunk x="9999"'),
  ],
  ['tiles in all its layers', sized(1024).replace('</map>', `${LAYERS}</map>`)],
  ['layer "ground" is not 21x21', sized(21)],
  ["not a tile's number at 0, 0", TMX.replace(/csv">\s*2/, 'csv">-2')],
  ['tile 3: terrainTag', TMX.replace('type="int" value="2"', 'type="int" value="8"')],
  ['unknown compression "lzma"', packed('lzma', deflateSync)],
  ['zlib data cannot be unpacked', packed('zlib', withWrongSum(deflateSync, 1))],
  ['gzip data cannot be unpacked', packed('gzip', withWrongSum(gzipSync, 5))],
  ['it has 10 of its 300 tiles', packed('zlib', (bytes) => deflateSync(bytes.subarray(0, 40)))],
  ['unpacks to more than its 300 tiles', packed('gzip', () => gzipSync(Buffer.alloc(100_000)))],
  ['unpacks to more than its 300 tiles', packed('zstd', () => ZSTD_BOMB)],
  [
    'unpacks to more than its 300 tiles',
    packed('zlib', () => deflateSync(Buffer.alloc(20_000), { level: 0 })),
  ],
  ['unpacks to more than its 300 tiles', packed('zstd', () => ZSTD_VAST)],
  ['zstd data cannot be unpacked', packed('zstd', () => ZSTD_BLANK.subarray(0, 12))],
  [
    'zstd data cannot be unpacked',
    packed(
      'zstd',
      withWrongSum(() => Buffer.from(ZSTD_BLANK), 1),
    ),
  ],
  ['zlib data cannot be unpacked', packed('zlib', (bytes) => deflateSync(bytes).subarray(0, -1))],
  ['zlib data cannot be unpacked', packed('zlib', gzipSync)],
  ['its data is not base64', recoded(() => '<data encoding="base64">?')],
  ['needs far.png, which is missing', TMX.replace('art/sheet.png', 'http://127.0.0.1/far.png')],
])('a fault is named with its file: %s', async (cause, map) => {
  const { message } = await open(map).catch((error) => error);
  expect(message).toMatch(/^yard\.tmx/);
  expect(message).toContain(cause);
});

test('a tile that no tileset has is left out, and named', async () => {
  expect((await open(TMX.replace(/csv">\s*2/, 'csv">9'))).notes).toEqual([
    'Left out: layer "ground" has tile 9 at 0, 0, which no tileset has.',
  ]);
});

test('a zstd layer with a checksum opens, even after a bomb', async () => {
  await expect(open(packed('zstd', () => ZSTD_VAST))).rejects.toThrow('300 tiles');
  const blank = await open(packed('', (bytes) => bytes.fill(0)));
  expect(worldOf(await open(packed('zstd', () => ZSTD_BLANK)))).toEqual(worldOf(blank));
});

test('a fault in another file names that file', async () => {
  const vast = Buffer.from(fixture('art/tree.png'));
  vast.writeUInt32BE(20_000, 16);
  await expect(open(TMX, 'yard.tmx', { 'tree.png': vast })).rejects.toThrow(
    'tree.png is too large',
  );
  await expect(open(TMX, 'yard.tmx', { 'props.tsx': '<tileset' })).rejects.toThrow(
    'props.tsx is damaged',
  );
});
