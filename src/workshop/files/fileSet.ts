import { within } from '../../world/tiled/limits';
import { FILE_LIMITS, MEGABYTE } from './limits';

/** A copy of a file. The browser can no longer read the original once it is edited. */
export interface StoredFile {
  /** The file's name, after the folders that came with it. */
  path: string;
  size: number;
  /** Null for a file too large to read, which is refused only if a map needs it. */
  bytes: Uint8Array<ArrayBuffer> | null;
}

/** The files that a designer has given, oldest first. */
export type FileSet = readonly StoredFile[];

export function fileOf(path: string, bytes: Uint8Array<ArrayBuffer>): StoredFile {
  return { path, size: bytes.length, bytes };
}

export const megabytes = (size: number): number => Math.ceil(size / MEGABYTE);

export const isReadable = (size: number): boolean => megabytes(size) <= FILE_LIMITS.megabytesEach;

export function bytesOf({ path, size, bytes }: StoredFile): Uint8Array<ArrayBuffer> {
  within(megabytes(size), FILE_LIMITS.megabytesEach, 'MB', path);
  return bytes ?? new Uint8Array();
}

/** Names are matched as Windows and macOS match them, whichever wrote the map. */
function partsOf(path: string): string[] {
  return path.normalize().toLowerCase().split(/[\\/]/);
}

export const nameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** The path that a file at `from` means by `reference`. */
export function resolve(from: string, reference: string): string {
  const isAbsolute = /^([\\/]|[a-z]+:)/i.test(reference);
  const parts = isAbsolute ? [] : partsOf(from).slice(0, -1);
  for (const part of partsOf(reference)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function sharedEnding(a: string, b: string): number {
  const [these, those] = [partsOf(a).reverse(), partsOf(b).reverse()];
  const differs = these.findIndex((part, index) => part !== those[index]);
  return differs < 0 ? these.length + Number(these.length === those.length) : differs;
}

/** Finds the files that best fit a path. A picker gives no folders, so a name alone will do. */
export function indexByPath(fileSet: FileSet): (path: string) => StoredFile[] {
  const byName = new Map<string, StoredFile[]>();
  const key = (path: string): string => partsOf(path).at(-1) ?? '';
  for (const file of fileSet)
    byName.set(key(file.path), [...(byName.get(key(file.path)) ?? []), file]);
  return (path) => {
    const namesakes = byName.get(key(path)) ?? [];
    const fits = namesakes.map((file) => sharedEnding(file.path, path));
    const best = Math.max(...fits);
    return namesakes.filter((_, index) => fits[index] === best);
  };
}

/** Adds files in place of their older copies. A file given alone keeps its older copy's folder. */
export function withFiles(
  fileSet: FileSet,
  files: readonly StoredFile[],
): { fileSet: FileSet; added: StoredFile[] } {
  const find = indexByPath(fileSet);
  const replaced = new Set<StoredFile>();
  const added = files.map((file) => {
    const [older, ...others] = find(file.path);
    const isLoose = (one: StoredFile): boolean => nameOf(one.path) === one.path;
    if (!older || others.length > 0) return file;
    const isSamePath = resolve('', older.path) === resolve('', file.path);
    if (isSamePath || isLoose(older) || isLoose(file)) replaced.add(older);
    return isLoose(file) && !isSamePath ? { ...file, path: older.path } : file;
  });

  // The oldest files are dropped, so that long use never meets the limit.
  const all = [...fileSet.filter((file) => !replaced.has(file)), ...added].slice(
    -FILE_LIMITS.files,
  );
  let room = FILE_LIMITS.megabytesInAll * MEGABYTE;
  const kept = all.toReversed().filter(({ bytes }) => (room -= bytes?.length ?? 0) >= 0);
  return { fileSet: kept.toReversed(), added };
}
