import { listed } from '../model/remark';
import { indexByPath, nameOf, resolve, type StoredFile, type FileSet } from './fileSet';
import { fromBase64 } from './unpack';

/** Looks up the files that a map names. It looks only in the file set, even for a web address. */
export interface Finder {
  /** `isNeeded` is asked only by `demandAll`, when the whole map is known. */
  find: (reference: string, from: StoredFile, isNeeded?: () => boolean) => StoredFile | undefined;
  /** Throws if needed files were missing, and names them all. Returns the other missing names. */
  demandAll: () => string[];
  found: () => StoredFile[];
}

/** A map cannot be opened without the files of these names. */
export class MissingFiles extends Error {
  readonly names: readonly string[];

  constructor(message: string, names: readonly string[]) {
    super(message);
    this.names = names;
  }
}

const MOST_SENTENCES = 6;
const KEEP_FOLDERS = 'Drop the whole folder or a zip of it, or rename one';

export function createFinder(fileSet: FileSet): Finder {
  const lookUp = indexByPath(fileSet);
  const foundAs = new Map<StoredFile, string>();
  const missing: { name: string; from: string; isNeeded: () => boolean }[] = [];

  function embedded(reference: string, from: StoredFile): StoredFile {
    const ending = reference.startsWith('data:image/svg') ? '.svg' : '';
    const path = `${from.path}: embedded image ${foundAs.size + 1}${ending}`;
    const bytes = fromBase64(reference.slice(reference.indexOf(',') + 1), path);
    const image = { path, size: bytes.length, bytes };
    foundAs.set(image, path);
    return image;
  }

  function find(
    reference: string,
    from: StoredFile,
    isNeeded = (): boolean => true,
  ): StoredFile | undefined {
    if (reference.startsWith('data:')) return embedded(reference, from);
    // Measured from where the map believes `from` to be, since a loose file has lost its folder.
    const path = resolve(foundAs.get(from) ?? from.path, reference);
    const [file, twin] = lookUp(path);
    if (!file) {
      missing.push({ name: nameOf(reference), from: from.path, isNeeded });
      return undefined;
    }
    if (twin) {
      throw new Error(
        `${from.path} needs ${reference}, and two files have that name. ${KEEP_FOLDERS}`,
      );
    }
    const earlier = foundAs.get(file) ?? path;
    if (earlier !== path) {
      throw new Error(
        `${file.path} could be either ${earlier} or ${path}, and the map needs both. ${KEEP_FOLDERS}`,
      );
    }
    foundAs.set(file, path);
    return file;
  }

  function demandAll(): string[] {
    const needed = new Map<string, Set<string>>();
    for (const { name, from, isNeeded } of missing) {
      if (isNeeded()) needed.set(from, (needed.get(from) ?? new Set<string>()).add(name));
    }
    const needs = [...needed].map(
      ([from, names]) =>
        `${from} needs ${listed([...names])}, which ${names.size > 1 ? 'are' : 'is'} missing.`,
    );
    if (needs.length === 0) return [...new Set(missing.map(({ name }) => name))];
    throw new MissingFiles(
      `${needs.slice(0, MOST_SENTENCES).join(' ')} Add what is missing; the rest is kept`,
      [...needed.values()].flatMap((names) => [...names]),
    );
  }

  return { find, demandAll, found: () => [...foundAs.keys()] };
}
