import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { FLIP, ID_BITS } from '../../src/world/model/picture.ts';
import { TILE } from '../../src/world/model/tileMap.ts';

const TOWN = PNG.sync.read(readFileSync(new URL('../../src/art/tiles/town.png', import.meta.url)));
const COLUMNS = TOWN.width / TILE;
const COLOURS = {
  spawn: [255, 246, 229],
  guard: [229, 56, 79],
  sleeper: [122, 130, 200],
  banner: [232, 113, 141],
  pickup: [255, 217, 138],
};

/** A cell's tile, flipped and shrunk to `size`, as premultiplied RGB and an alpha from 0 to 1. */
function shrink(cell, size) {
  const id = (cell & ID_BITS) - 1;
  const pixels = new Float32Array(size * size * 4);
  const scale = TILE / size;
  for (let at = 0; at < TILE * TILE; at += 1) {
    const [x, y] = [at % TILE, Math.floor(at / TILE)];
    const flipped = [cell & FLIP.across ? TILE - 1 - x : x, cell & FLIP.down ? TILE - 1 - y : y];
    const [column, row] = cell & FLIP.diagonal ? flipped.toReversed() : flipped;
    const from =
      4 * ((Math.floor(id / COLUMNS) * TILE + row) * TOWN.width + (id % COLUMNS) * TILE + column);
    const to = 4 * (Math.floor(y / scale) * size + Math.floor(x / scale));
    const share = TOWN.data[from + 3] / 255 / scale ** 2;
    for (const channel of [0, 1, 2]) pixels[to + channel] += TOWN.data[from + channel] * share;
    pixels[to + 3] += share;
  }
  return pixels;
}

function marksOf({ spawn, posts, banners, pickups }) {
  return [
    [spawn, COLOURS.spawn],
    ...posts.flatMap(({ stops, wakes }) =>
      stops.map(({ tile }) => [tile, wakes ? COLOURS.sleeper : COLOURS.guard]),
    ),
    ...banners.flatMap(({ tiles }) => tiles.map((tile) => [tile, COLOURS.banner])),
    ...pickups.map(({ tile }) => [tile, COLOURS.pickup]),
  ];
}

/** Calls `paint` for each pixel of a tile, with its offset in the image and its place in the tile. */
function eachPixel({ image, size, left, top }, tile, paint) {
  for (let y = 0; y < size; y += 1) {
    const row = ((top + tile.y) * size + y) * image.width + (left + tile.x) * size;
    for (let x = 0; x < size; x += 1) paint(4 * (row + x), x, y);
  }
}

/** Lays pixels from `shrink` over what is there. */
function drawTile(panel, tile, pixels) {
  const { data } = panel.image;
  eachPixel(panel, tile, (to, x, y) => {
    const from = 4 * (y * panel.size + x);
    for (let channel = 0; channel < 3; channel += 1) {
      data[to + channel] = data[to + channel] * (1 - pixels[from + 3]) + pixels[from + channel];
    }
  });
}

function drawDot(panel, tile, colour) {
  const { image, size } = panel;
  const isCentral = (at) => Math.abs(at + 0.5 - size / 2) < size / 4;
  eachPixel(panel, tile, (to, x, y) => {
    if (isCentral(x) && isCentral(y)) image.data.set(colour, to);
  });
}

/** Draws streets side by side, with `size` pixels to a tile, and returns the bytes of a PNG. */
export function drawStreets(streets, size) {
  const columns = Math.ceil(Math.sqrt(streets.length));
  const across = 1 + Math.max(...streets.map(({ map }) => map.width));
  const down = 1 + Math.max(...streets.map(({ map }) => map.height));
  const image = new PNG({
    width: columns * across * size,
    height: Math.ceil(streets.length / columns) * down * size,
  });
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  const shrunk = new Map();

  for (const [index, street] of streets.entries()) {
    // The street's part of the image. Its corner is in tiles.
    const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
    const panel = { image, size, left, top };
    const { width, tileLayers } = street.map;
    for (const { cells } of tileLayers) {
      cells.forEach((cell, at) => {
        if (cell === 0) return;
        if (!shrunk.has(cell)) shrunk.set(cell, shrink(cell, size));
        drawTile(panel, { x: at % width, y: Math.floor(at / width) }, shrunk.get(cell));
      });
    }
    for (const [tile, colour] of marksOf(street)) drawDot(panel, tile, colour);
  }
  return PNG.sync.write(image, { filterType: 1 });
}
