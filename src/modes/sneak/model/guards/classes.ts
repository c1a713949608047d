import { hasMind } from './guard';
import { GUARD_KINDS, type GuardKindName } from './kinds';

export const GUARD_KIND_NAMES = Object.keys(GUARD_KINDS) as GuardKindName[];

/** The class of object that places each kind of guard in a map. */
export const GUARD_CLASSES: ReadonlyMap<string, GuardKindName> = new Map(
  GUARD_KIND_NAMES.map((kind) => [kind === 'watchman' ? 'guard' : kind, kind]),
);

/** A guard whose chart has no chase never leaves its post, and so walks no route. */
export function keepsPost(kind: GuardKindName): boolean {
  return !hasMind({ kind }, 'chase');
}
