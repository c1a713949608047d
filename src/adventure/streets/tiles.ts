import { TOWN_TILESET } from '../../modes/sneak';
import type { Area, Point } from '../../world/model/geometry';
import { walledGround, withTile, type Ground, type TileTraits } from '../../world/model/ground';
import { FLIP, ID_BITS, type Size } from '../../world/model/picture';
import { TILE, type TileMap } from '../../world/model/tileMap';
import { readMap } from '../../world/tiled/readMap';

/** The layers that a designer draws on, from the bottom up. */
const LAYERS = ['ground', 'paving', 'buildings', 'props'] as const;
type Layer = (typeof LAYERS)[number];

/** A rectangle of Tiled's cells, row by row. A cell is a tile's id plus one, with its flips. */
export type Tiles = Size & Record<Layer, Uint32Array>;

export function tilesFrom({ width, height }: Size, cellsOf: (layer: Layer) => Uint32Array): Tiles {
  return {
    width,
    height,
    ground: cellsOf('ground'),
    paving: cellsOf('paving'),
    buildings: cellsOf('buildings'),
    props: cellsOf('props'),
  };
}

export function blankTiles(size: Size): Tiles {
  return tilesFrom(size, () => new Uint32Array(size.width * size.height));
}

export function areaOf({ width, height }: Size): Area {
  return { x: 0, y: 0, width, height };
}

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function copyTiles(from: Tiles, area: Area, to: Tiles, at: Point): void {
  for (const layer of LAYERS) {
    for (let row = 0; row < area.height; row += 1) {
      const first = (area.y + row) * from.width + area.x;
      to[layer].set(
        from[layer].subarray(first, first + area.width),
        (at.y + row) * to.width + at.x,
      );
    }
  }
}

export function cutTiles(from: Tiles, area: Area): Tiles {
  const cut = blankTiles(area);
  copyTiles(from, area, cut, { x: 0, y: 0 });
  return cut;
}

export function mirrorTiles(tiles: Tiles): Tiles {
  const { width } = tiles;
  return tilesFrom(tiles, (layer) =>
    tiles[layer].map((_, at, cells) => {
      const cell = cells[at + width - 1 - 2 * (at % width)] ?? 0;
      return cell && cell ^ FLIP.across;
    }),
  );
}

/** The id of a tile as Tiled shows it, or -1 if the cell is empty or outside. */
export function idAt(tiles: Tiles, layer: Layer, x: number, y: number): number {
  const cell = x >= 0 && x < tiles.width ? tiles[layer][y * tiles.width + x] : 0;
  return ((cell ?? 0) & ID_BITS) - 1;
}

export function paint(tiles: Tiles, layer: Layer, { x, y }: Point, id: number): void {
  tiles[layer][y * tiles.width + x] = id + 1;
}

export function isBlank(tiles: Tiles, x: number, y: number): boolean {
  const at = y * tiles.width + x;
  const isOnRow = x >= 0 && x < tiles.width;
  return (
    !isOnRow || !(tiles.ground[at] || tiles.paving[at] || tiles.buildings[at] || tiles.props[at])
  );
}

/** Makes the game's map of some layers of town tiles, from the bottom up. */
export function mapOf(name: string, { width, height }: Size, layers: Uint32Array[]): TileMap {
  const tiled = {
    orientation: 'orthogonal',
    width,
    height,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source: 'town.json' }],
    layers: layers.map((data) => ({ type: 'tilelayer', data })),
  };
  return readMap(name, tiled, TOWN_TILESET);
}

let traits: TileTraits[] | undefined;

/** What each tile of the tileset is to the game, by id, as the game's own reader has it. */
function readTraits(): TileTraits[] {
  const row = Uint32Array.from({ length: TOWN_TILESET.tilecount }, (_, id) => id + 1);
  const { isSolid, isOpaque, tagAt } = mapOf('town.json', { width: row.length, height: 1 }, [
    row,
  ]).ground;
  return Array.from(row, (_, id) => ({
    terrainTag: tagAt(id, 0),
    solid: isSolid(id, 0),
    opaque: isOpaque(id, 0),
  }));
}

/** A cell with no ground tile is left to the backdrop, which is solid and may be opaque. */
export function groundOf(tiles: Tiles, isBackdropOpaque: boolean): Ground {
  const byId = (traits ??= readTraits());
  const bare = withTile(0, { terrainTag: 0, solid: true, opaque: isBackdropOpaque });
  const cells = new Uint8Array(tiles.ground.length);
  for (let at = 0; at < cells.length; at += 1) if (tiles.ground[at] === 0) cells[at] = bare;
  for (const layer of LAYERS.map((name) => tiles[name])) {
    for (let at = 0; at < cells.length; at += 1) {
      const cell = layer[at];
      const tile = cell && byId[(cell & ID_BITS) - 1];
      if (tile) cells[at] = withTile(cells[at] ?? 0, tile);
    }
  }
  return walledGround(tiles.width, cells);
}
