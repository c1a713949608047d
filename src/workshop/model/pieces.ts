import { GUARD_CLASSES } from '../../modes/sneak';
import type { MapObject, Properties } from '../../world/model/tileMap';

type Pieces = ReadonlyMap<string, readonly string[]>;

const ORDERS = ['route', 'wait', 'facing', 'wakes'];

/** The classes of object that the game reads in any map, each with the properties that it reads. */
export const PIECES: Pieces = new Map([
  ['spawn', []],
  ['back-door', []],
  ['exit', []],
  ['guard', ORDERS],
  ['route', []],
  ['coin', []],
  ['tea', []],
  ['gambler', []],
  ['clearing', []],
  ['trigger', ['script', 'once']],
]);

/** The classes that it reads only in a map that is played with a pouch. */
export const POUCH_PIECES: Pieces = new Map([
  ...[...GUARD_CLASSES.keys()].flatMap((piece) =>
    PIECES.has(piece) ? [] : [[piece, ORDERS] as const],
  ),
  ['lantern', ['radius']],
  ['banner', []],
  ['token', ['shape']],
  ['hint', ['shape', 'text']],
  ['tea-seller', []],
]);

export const ALL_PIECES: Pieces = new Map([...PIECES, ...POUCH_PIECES]);

/** Forgives capitals, and a name in place of a class. */
export function pieceOf({ kind, name }: Pick<MapObject, 'kind' | 'name'>): string | undefined {
  const piece = (kind || name).trim().toLowerCase();
  return PIECES.has(piece) ? piece : undefined;
}

/** Without capitals, spaces or hyphens. */
export const compact = (words: string): string =>
  words.toLowerCase().replaceAll(/[\s_\p{Pd}]/gu, '');
const BY_SPELLING = new Map([...POUCH_PIECES.keys()].map((piece) => [compact(piece), piece]));

/** Forgives capitals, spaces and hyphens, as in "Bell Ringer". */
export function pouchPieceCalled(words: string): string | undefined {
  return BY_SPELLING.get(compact(words));
}

/** Forgives capitals and spaces in the names of a piece's properties. An exact name comes first. */
export function withKnownNames(properties: Properties, piece = ''): Properties {
  const known = ALL_PIECES.get(piece) ?? [];
  return Object.fromEntries(
    Object.entries(properties).map(([name, value]) => {
      const meant = compact(name);
      return [known.includes(meant) && !(meant in properties) ? meant : name, value];
    }),
  );
}

/** Scenery is often named "lantern", so a name counts only beside one of that piece's properties. */
export function pouchPieceOf({ kind, name, properties }: MapObject): string | undefined {
  const piece = pouchPieceCalled(kind || name);
  const known = POUCH_PIECES.get(piece ?? '') ?? [];
  const given = withKnownNames(properties, piece);
  return kind || known.some((one) => given[one] !== undefined) ? piece : undefined;
}

/** As a note names it, such as `object 4 "Spawn Point"`. */
export function labelOf({ id, kind, name }: MapObject): string {
  return `object ${id}${name || kind ? ` "${name || kind}"` : ''}`;
}
