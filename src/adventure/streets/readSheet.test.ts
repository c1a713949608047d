import { expect, test } from 'vitest';
import { isPlayed } from './block';
import { blocksOf, buildStreet } from './buildStreet';
import { proveBlock } from './proveBlock';
import { latestEditionIn } from './readSheet';
import { SHEETS } from './sheets';

const [HARBOUR] = SHEETS;
const TILE_IDS = { '#': 293, o: 269 };
const COBBLES = 17;

// oxfmt-ignore
const ALLEY = [
  '###############',
  '.....#####.....',
  '.....##o##.....',
  '...............',
  '#.............#',
  '#...##o####...#',
  '#...#######...#',
  '#...#######...#',
  '#...#######...#',
  '#...#######...#',
];

/** Adds a block below the others in the harbour's sheet, as docs/blocks.md tells a designer to. */
function withAlley({ rows = ALLEY, change = () => {}, isAlone = true } = {}) {
  const tiled = JSON.parse(JSON.stringify(HARBOUR.tiled));
  const top = tiled.height;
  tiled.height += rows.length;
  for (const layer of tiled.layers.flatMap((one) => one.layers ?? one).filter(({ data }) => data)) {
    const isOpenLayer = tiled.layers.includes(layer);
    const ids = rows.flatMap((row) =>
      Array.from({ length: tiled.width }, (_, x) => {
        if (!isOpenLayer || !row[x]) return -1;
        return { ground: COBBLES, props: TILE_IDS[row[x]] }[layer.name] ?? -1;
      }),
    );
    Object.assign(layer, {
      height: tiled.height,
      data: [...layer.data, ...ids.map((id) => id + 1)],
    });
  }

  const rectangle = (type, x, y, width, height) => ({ type, x, y, width, height });
  const point = (type, x, y) => ({
    type,
    x: x + 0.5,
    y: y + 0.5,
    width: 0,
    height: 0,
    point: true,
  });
  const drawn = {
    block: { ...rectangle('block', 0, 0, 15, 10), name: 'Alley', properties: { edition: 900 } },
    west: rectangle('door', 0, 1, 1, 3),
    east: rectangle('door', 14, 1, 1, 3),
    southWest: rectangle('door', 1, 9, 3, 1),
    southEast: rectangle('door', 11, 9, 3, 1),
    route: { ...point('route', 5, 4), point: false, polyline: [0, 4].map((x) => ({ x, y: 0 })) },
    guard: { ...point('guard', 5, 4), properties: { route: 9005, wait: 120 } },
    lantern: point('lantern', 2, 6),
  };
  change(drawn);
  const pixels = ({ x, y }) => ({ x: 32 * x, y: 32 * y });
  const objects = Object.values(drawn).map((one, index) => ({
    ...one,
    ...pixels({ x: one.x, y: top + one.y }),
    id: 9000 + index,
    width: 32 * one.width,
    height: 32 * one.height,
    polyline: one.polyline?.map(pixels),
    properties: Object.entries(one.properties ?? {}).map(([name, value]) => ({ name, value })),
  }));
  const layer = tiled.layers.find(({ name }) => name === 'blocks');
  layer.objects = [...(isAlone ? [] : layer.objects), ...objects];
  // A block by itself is read sooner.
  if (isAlone) tiled.layers = tiled.layers.filter((one) => one === layer || !one.objects);
  return { ...HARBOUR, tiled };
}

test.each(SHEETS)('every block of the $name is sound, and there are twelve or more', (sheet) => {
  const played = blocksOf(sheet).filter(isPlayed);
  for (const block of played) proveBlock(block);
  expect(new Set(played.map(({ id }) => id)).size).toBeGreaterThanOrEqual(12);
});

test('a block that is added to a sheet is dealt in its edition, and changes no older one', () => {
  const sheet = withAlley({ isAlone: false });
  expect(latestEditionIn('harbour.json', sheet.tiled)).toBe(900);
  const hasAlley = (seed) => buildStreet(sheet, seed, 900).lanterns.some(({ id }) => id === 9007);
  expect(Array.from({ length: 30 }, (_, seed) => seed).some(hasAlley)).toBe(true);
  const textOf = ({ map, ...rest }) => JSON.stringify([rest, map.tileLayers]);
  expect(textOf(buildStreet(sheet, 0, 1))).toBe(textOf(buildStreet(HARBOUR, 0, 1)));
});

test('a retired block is left out from that edition on', () => {
  const tiled = JSON.parse(JSON.stringify(HARBOUR.tiled));
  const isMarket = ({ properties }) => properties.some(({ value }) => value === 'market');
  for (const block of tiled.layers.find(({ name }) => name === 'blocks').objects.filter(isMarket)) {
    block.properties.push({ name: 'retired', value: 900 });
  }
  expect(latestEditionIn('harbour.json', tiled)).toBe(900);
  expect(() => buildStreet({ ...HARBOUR, tiled }, 0, 900)).toThrow('needs 1 of the role "market"');
});

const edit = (name, fields) => ({ change: (drawn) => Object.assign(drawn[name], fields) });
const leg = (x, y) =>
  edit('route', {
    polyline: [
      { x: 0, y: 0 },
      { x, y },
    ],
  });
const redrawn = (rows) => ({ rows: Object.assign([...ALLEY], rows) });

test.each([
  ['it is 16x10 tiles', edit('block', { width: 16 })],
  ["must lie on the tiles' grid", edit('block', { x: 0.25 })],
  ['role', edit('block', { properties: { role: 'plaza' } })],
  ['the number of clearings is 0', edit('block', { properties: { role: 'clearing' } })],
  ['has the class "latern"', edit('lantern', { type: 'latern' })],
  ['door 9001 must hold 3 open tiles', edit('west', { height: 2 })],
  [
    'door 9003 is in the wrong place',
    { ...redrawn({ 9: '##...######...#' }), ...edit('southWest', { x: 2 }) },
  ],
  ['its edge is open with no door', redrawn({ 0: '##.############' })],
  ['leaves the block', leg(0, -7)],
  ['slants', leg(4, -1)],
  ['is blocked', { ...leg(4, 0), ...redrawn({ 4: '#......#......#' }) }],
  ['takes over 30 seconds', edit('guard', { properties: { route: 9005, wait: 900 } })],
  ['its guards are unfair', edit('guard', { type: 'dog', properties: { wakes: 1 } })],
  [
    'no waking guard watches the token',
    edit('lantern', { type: 'token', y: 8.5, properties: { shape: 'rock' } }),
  ],
])('a faulty block is refused by name: %s', (cause, drawing) => {
  const check = () => blocksOf(withAlley(drawing)).forEach(proveBlock);
  expect(check).toThrow(new RegExp(`^harbour.json: block "Alley".*${cause}`));
});
