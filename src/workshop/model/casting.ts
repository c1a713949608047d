import { GUARD_CLASSES, MOST_ALERT } from '../../modes/sneak';
import { SHAPES } from '../../rules/janken';
import type { MapObject, Properties, TileMap } from '../../world/model/tileMap';
import { within } from '../../world/tiled/limits';
import { pieceOf, pouchPieceOf, withKnownNames } from './pieces';

// Other games have dogs, lanterns and banners too. This decides whether a map's are meant for the pouch.

/** Each object's role in the game. */
export interface Cast {
  /** Whether the pouch was chosen by the designer, is certain from the map, or is only likely. */
  pouch: 'sure' | 'likely' | null;
  roleOf: (object: MapObject) => string | undefined;
  /** A map with no pouch keeps the exact names, since it may have been shared with a slip in it. */
  propertiesOf: (object: MapObject) => Properties;
}

interface Circumstances {
  /** The objects that became walls or the start. */
  used: ReadonlySet<MapObject>;
  /** Its walls or its start were guessed from another game's words. */
  isForeign: boolean;
  chosen: boolean | undefined;
}

/** Each is moved, shown or looked for on every tick. Guards of all kinds count together. */
const MOST_PIECES = {
  guard: 200,
  coin: 1000,
  tea: 1000,
  trigger: 1000,
  token: 1000,
  lantern: 200,
  banner: 200,
  hint: 200,
} as const;

const COMMON_CLASSES = ['dog', 'lantern', 'banner'];
const SHAPED_CLASSES = ['token', 'hint'];

function tally(roles: readonly (string | undefined)[]): [string, number, number][] {
  return Object.entries(MOST_PIECES).map(([piece, most]) => {
    const isOne = (role = ''): boolean => (GUARD_CLASSES.has(role) ? 'guard' : role) === piece;
    const isMixed = roles.some((role) => isOne(role) && role !== piece);
    const things = isMixed ? 'guards of all kinds' : `objects of class ${piece}`;
    return [things, roles.filter(isOne).length, most];
  });
}

/** True for an object that no other game's map would have. */
function isOnlyForPouch({ properties }: MapObject, role = ''): boolean {
  const { wakes, shape } = withKnownNames(properties, role);
  if (GUARD_CLASSES.has(role) && Number(wakes) >= 1 && Number(wakes) <= MOST_ALERT) return true;
  const word = String(shape).trim().toLowerCase();
  if (SHAPED_CLASSES.includes(role)) return SHAPES.some((one) => one === word);
  return role !== '' && !COMMON_CLASSES.includes(role) && !pieceOf({ kind: role, name: '' });
}

/** True for an object that has a pouch piece's class, and is not just a picture. */
function isLikely({ kind, collision }: MapObject, role = ''): boolean {
  return (
    [...COMMON_CLASSES, ...SHAPED_CLASSES].includes(role) && kind !== '' && collision === undefined
  );
}

/** Many games have `solid` tiles and a `spawn`, but hardly any other has these classes. */
function isMadeForSneak({ tiles, objects }: TileMap): boolean {
  return (
    [...tiles.values()].some(({ properties }) => properties.terrainTag !== undefined) ||
    objects.some((object) => pieceOf(object) === 'route')
  );
}

/** Refuses a map with too many of one piece. `name` is for that message. */
export function castOf(
  name: string,
  map: TileMap,
  { used, isForeign, chosen }: Circumstances,
): Cast {
  const { objects } = map;
  const withPouch = (object: MapObject): string | undefined =>
    pieceOf(object) ?? (used.has(object) ? undefined : pouchPieceOf(object));
  const roles = objects.map(withPouch);

  function decide(): Cast['pouch'] {
    if (chosen !== undefined) return chosen ? 'sure' : null;
    if (objects.some((object, at) => isOnlyForPouch(object, roles[at]))) return 'sure';
    if (isForeign || !isMadeForSneak(map)) return null;
    if (!objects.some((object, at) => isLikely(object, roles[at]))) return null;
    // A guess must never be the reason for a refusal.
    return tally(roles).every(([, count, most]) => count <= most) ? 'likely' : null;
  }

  const pouch = decide();
  const roleOf = pouch ? withPouch : pieceOf;
  for (const [things, count, most] of tally(objects.map(roleOf))) within(count, most, things, name);
  const propertiesOf = (object: MapObject): Properties =>
    pouch ? withKnownNames(object.properties, roleOf(object)) : object.properties;
  return { pouch, roleOf, propertiesOf };
}
