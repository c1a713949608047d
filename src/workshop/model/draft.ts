import { GUARD_CLASSES, readDistrict, type District } from '../../modes/sneak';
import type { Point } from '../../world/model/geometry';
import type { MapObject, TileMap } from '../../world/model/tileMap';
import { typed } from '../../world/tiled/traits';
import { adviceOn, extrasFor } from './advice';
import { castOf, type Cast } from './casting';
import type { Choices } from './choices';
import { leftoversOf } from './leftovers';
import { patchesOf } from './patches';
import { POUCH_PIECES } from './pieces';
import { regionsOf } from './regions';
import { remark } from './remark';
import { startOf } from './start';
import { wallsOf, type WallOption } from './walls';

/** A designer's map as a district, however unfinished. */
export interface Draft {
  district: District;
  /** What was taken for what, and what to add or mend. */
  notes: readonly string[];
  /** All that the walls could come from. */
  wallOptions: readonly WallOption[];
}

const MOST_FAULTS = 5;
/** The game draws these itself, so a tile that stands for one is left out of the picture. */
const SPRITES = new Set([
  ...GUARD_CLASSES.keys(),
  ...'spawn coin tea gambler tea-seller token lantern banner'.split(' '),
]);

/** Gives an object the class and the types of property that the strict reader expects. */
function tidied(object: MapObject, { pouch, roleOf, propertiesOf }: Cast): MapObject {
  const properties = typed(propertiesOf(object), ['route', 'wait', 'once', 'wakes', 'radius']);
  if (!pouch) delete properties.wakes;
  const kind = roleOf(object) ?? (POUCH_PIECES.has(object.kind) ? '' : object.kind);
  return { ...object, kind, properties };
}

function withoutPictures(map: TileMap, objects: readonly MapObject[]): TileMap {
  const drawn = new Set(objects.map(({ id }) => id));
  const layers = map.picture.layers.map((layer) =>
    layer.kind === 'stamps'
      ? { ...layer, stamps: layer.stamps.filter(({ objectId }) => !drawn.has(objectId)) }
      : layer,
  );
  return { ...map, picture: { ...map.picture, layers } };
}

function leftOut(faults: readonly string[]): string[] {
  const notes = faults.slice(0, MOST_FAULTS).map((fault) => `Left out: ${fault}.`);
  const more = faults.length - MOST_FAULTS;
  return more > 0 ? [...notes, `${more} more things are left out.`] : notes;
}

/** `readFaults` are those that were met while the map was read. */
export function draftOf(
  name: string,
  original: TileMap,
  choices: Choices = {},
  readFaults: readonly string[] = [],
): Draft {
  const walls = wallsOf(original, choices.walls);
  const walled = { ...original, ground: walls.ground };
  const start = startOf(name, walled);
  const marks = start.object ? [start.object] : [];
  const used = new Set([...walls.objects, ...marks]);
  const isForeign = walls.isForeign || start.isForeign;
  const cast = castOf(name, original, { used, isForeign, chosen: choices.pouch });

  const faults = [...readFaults];
  const objects = original.objects.map((object) => tidied(object, cast));
  const placed = new Set(objects);
  const layout = readDistrict(
    name,
    { ...walled, objects },
    {
      onFault(message, object) {
        faults.push(message.replace(`${name}: `, ''));
        // A lantern that is left out for being on a wall is still scenery.
        if (POUCH_PIECES.has(object.kind)) placed.delete(object);
      },
      spawn: start.tile,
    },
  );
  const sprites = [...placed].filter(({ kind }) => SPRITES.has(kind));
  const guessed =
    cast.pouch === 'likely' ? sprites.filter(({ kind }) => POUCH_PIECES.has(kind)) : [];

  const regionAt = regionsOf(layout.ground, original);
  const areJoined = (from: Point, to: Point): boolean => regionAt(from) === regionAt(to);
  const patches = layout.banners.length > 0 ? patchesOf(layout) : undefined;
  return {
    district: {
      ...layout,
      map: withoutPictures(layout.map, [...sprites, ...marks]),
      ground: { ...layout.ground, areJoined },
      ...(patches && { joinedAfter: patches.joinedAfter }),
      hasTricks: cast.pouch === 'sure' || layout.hasTricks,
      id: 'town',
      title: name,
      background: 'town',
      tune: null,
    },
    notes: [
      ...walls.notes,
      ...start.notes,
      ...remark(
        'Taken for the pouch, unless you switch off Use pouch',
        guessed.map(({ kind, id, name: own }) => `${kind} ${id}${own && ` "${own}"`}`),
      ),
      ...adviceOn(layout, regionAt, patches),
      ...leftOut(faults),
      ...leftoversOf(original, used, cast),
      ...extrasFor(layout),
    ],
    wallOptions: walls.options,
  };
}
