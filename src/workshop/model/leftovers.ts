import leven from 'leven';
import { plural } from '../../engine/plural';
import { GUARD_CLASSES, keepsPost, MOST_ALERT } from '../../modes/sneak';
import { SHAPES } from '../../rules/janken';
import type { MapObject, Properties, TileMap } from '../../world/model/tileMap';
import { TRAITS } from '../../world/tiled/traits';
import type { Cast } from './casting';
import {
  ALL_PIECES,
  compact,
  labelOf,
  pieceOf,
  PIECES,
  pouchPieceCalled,
  pouchPieceOf,
} from './pieces';
import { remark } from './remark';

// Finds what a map holds and the game does not use, so that nothing is dropped in silence.

/** The game uses only the first of each of these. */
const SINGLE = ['exit', 'gambler', 'back-door', 'tea-seller'];

/** The known word of which this one seems to be a misspelling. */
function meantBy(word: string, known: Iterable<string>): string | undefined {
  const typed = compact(word);
  return [...known].find((one) => {
    const slips = leven(typed, compact(one));
    const isShuffled =
      slips === 2 &&
      compact(one)
        .split('')
        .every((letter) => typed.includes(letter));
    return one !== word && typed[0] === one[0] && (slips <= 1 || isShuffled);
  });
}

function withHint(word: string, known: Iterable<string>): string {
  const meant = meantBy(word, known);
  return `"${word}"${meant ? ` (did you mean ${meant}?)` : ''}`;
}

/** What would bring an object into play, if it seems meant for the pouch. */
function remedyFor(object: MapObject, { pouch }: Cast): string | undefined {
  const word = object.kind || object.name;
  const piece = pouchPieceCalled(word);
  if (piece && !pouchPieceOf(object)) return `give it the class ${piece} to play it`;
  if (piece) return 'switch on Use pouch to play it';
  if (word.trim().toLowerCase() === 'watchman') return 'his class is guard';
  const shape = pouch && SHAPES.find((one) => one === word.trim().toLowerCase());
  return shape && !object.collision
    ? `a token has the class token and the shape ${shape}`
    : undefined;
}

function unknownObjects(objects: readonly MapObject[], cast: Cast): string[] {
  const counts = new Map<string, number>();
  const slips = new Set<string>();
  for (const object of objects) {
    const word = object.kind || object.name;
    // Pictures of dogs and lanterns are everyday scenery in a map with no pouch.
    const isForShow = object.collision !== undefined && !cast.pouch;
    const known = [...(isForShow ? PIECES : ALL_PIECES).keys()];
    const remedy = isForShow && !object.kind ? undefined : remedyFor(object, cast);
    const isSlip = (remedy ?? meantBy(word, known)) !== undefined;
    // A tile object is drawn as scenery, so it is not lost.
    if (cast.roleOf(object) || (object.collision && !isSlip)) continue;
    const hinted = remedy ? `"${word}" (${remedy})` : withHint(word, known);
    const called = `${object.kind ? 'of class' : 'named'} ${hinted}`;
    const label = word ? called : `with no class on layer "${object.layer.names[0] ?? ''}"`;
    counts.set(label, (counts.get(label) ?? 0) + 1);
    if (isSlip) slips.add(label);
  }
  return [...counts]
    .sort(([a], [b]) => Number(slips.has(b)) - Number(slips.has(a)))
    .map(([label, count]) => `${plural(count, 'object')} ${label}`);
}

function walks(role = ''): boolean {
  const kind = GUARD_CLASSES.get(role);
  return kind !== undefined && !keepsPost(kind);
}

function surplusObjects(objects: readonly MapObject[], { roleOf, propertiesOf }: Cast): string[] {
  const all = (piece: string): MapObject[] => objects.filter((one) => roleOf(one) === piece);
  const walkers = objects.filter((one) => walks(roleOf(one)));
  const walked = new Set(walkers.map((one) => Number(propertiesOf(one).route)));
  const seconds = [...all('spawn'), ...SINGLE.flatMap((piece) => all(piece).slice(1))];
  return [
    ...seconds.map((one) => `${labelOf(one)} (a map has one ${roleOf(one)})`),
    ...all('route').flatMap(({ id }) =>
      walked.has(id) ? [] : [`route ${id} (no guard walks it)`],
    ),
  ];
}

const namesIn = (properties: Properties): string[] =>
  Object.keys(properties).filter((name) => properties[name] !== undefined);

/** A guard's properties that do nothing, each with the reason. */
function ignoredProperties(object: MapObject, { pouch, roleOf, propertiesOf }: Cast): string[] {
  const role = roleOf(object) ?? '';
  if (!GUARD_CLASSES.has(role)) return [];
  const { route, facing, wakes } = propertiesOf(object);
  const hasRoute = Number(route) > 0;
  const reasons = {
    facing: hasRoute && walks(role) && facing !== undefined && 'he has a route',
    route: hasRoute && !walks(role) && 'he keeps his post',
    wakes: !pouch && wakes && `it needs Use pouch, and a whole number up to ${MOST_ALERT}`,
  };
  return Object.entries(reasons).flatMap(([name, reason]) =>
    reason ? [`property "${name}" of ${role} ${object.id} (${reason})`] : [],
  );
}

function strayProperties({ objects, tiles, tileLayers }: TileMap, cast: Cast): string[] {
  const onTiles = [...tiles.values()].flatMap(({ name, properties }) =>
    namesIn(properties)
      .filter((one) => meantBy(one, TRAITS) && !/^solid$/i.test(one))
      .map((one) => `property ${withHint(one, TRAITS)} of ${name}`),
  );
  const onLayers = tileLayers.flatMap(({ names, properties }) =>
    namesIn(properties)
      .filter((one) => TRAITS.includes(one) && one !== 'solid')
      .map((one) => `property "${one}" of layer "${names[0] ?? ''}" (it belongs on tiles)`),
  );
  const onPieces = objects.flatMap((object) => {
    const piece = cast.roleOf(object);
    const known = ALL_PIECES.get(piece ?? '');
    if (!known) return [];
    return [
      ...namesIn(cast.propertiesOf(object))
        .filter((one) => !known.includes(one))
        .map((one) => `property ${withHint(one, known)} of ${piece} ${object.id}`),
      ...ignoredProperties(object, cast),
    ];
  });
  return [...onTiles, ...onLayers, ...onPieces];
}

/** A tile of class coin makes a coin only when it is placed as an object. */
function paintedPieces({ tiles, tileLayers }: TileMap, { pouch }: Cast): string[] {
  const isPiece = (kind: string): boolean =>
    Boolean(pieceOf({ kind, name: '' }) ?? (pouch && pouchPieceCalled(kind)));
  const isPainted = (id: number): boolean => tileLayers.some(({ cells }) => cells.includes(id));
  return [...tiles]
    .filter(([id, { kind }]) => isPiece(kind) && isPainted(id))
    .map(([, { name, kind }]) => `class "${kind}" of ${name} (place it as an object)`);
}

/** `used` are the objects that became walls or the start. */
export function leftoversOf(map: TileMap, used: ReadonlySet<MapObject>, cast: Cast): string[] {
  const objects = map.objects.filter((object) => !used.has(object));
  const claimed = cast.pouch ? [...used].filter(pouchPieceOf) : [];
  return [
    unknownObjects(objects, cast),
    claimed.map((one) => `the class of ${labelOf(one)} (it is taken for a wall or the start)`),
    surplusObjects(objects, cast),
    [...strayProperties(map, cast), ...paintedPieces(map, cast)],
  ].flatMap((things) => remark('Not used', things));
}
