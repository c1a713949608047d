import fc from 'fast-check';
import { ADVENTURE } from '../../src/adventure/save';
import { portablesOf } from '../../src/app/scenes/saves/portables';
import { BEST } from '../../src/saves/best';
import { openRecord } from '../../src/saves/record';
import { SETTINGS } from '../../src/saves/settings';

/** The game's records on `store`, without the rest of the app. */
export function openPortables(store, report = () => {}) {
  const kinds = [SETTINGS, BEST, ADVENTURE];
  return portablesOf(
    Object.fromEntries(kinds.map((kind) => [kind.key, openRecord(kind, store, report)])),
  );
}

function pathsIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.keys(data).flatMap((key) => [
    [key],
    ...pathsIn(data[key]).map((path) => [key, ...path]),
  ]);
}

/** A JSON text with a stretch overwritten, its end cut off, or one value changed or removed. */
export function mutationsOf(text) {
  const place = fc.nat(text.length - 1);
  const spliced = fc
    .tuple(place, fc.nat(8), fc.string({ unit: 'binary', maxLength: 4 }))
    .map(([at, length, added]) => text.slice(0, at) + added + text.slice(at + length));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(100), fc.constant(undefined));
  const changed = fc
    .tuple(fc.constantFrom(...pathsIn(JSON.parse(text))), value)
    .map(([path, next]) => {
      const data = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = next;
      return JSON.stringify(data);
    });
  return fc.oneof(
    spliced,
    place.map((at) => text.slice(0, at)),
    changed,
  );
}
