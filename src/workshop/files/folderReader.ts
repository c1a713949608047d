import type { Choices } from '../model/choices';
import { kindOf } from './documents';
import { indexByPath, nameOf, withFiles, type FileSet, type StoredFile } from './fileSet';
import { stampOf, type Folder, type FileSnapshot } from './folder';
import { takeIn } from './intake';
import type { MapStore, Opened } from './mapStore';

/** A folder that is watched, and the files that the designer has added from outside it. */
export interface Watched {
  folder: Folder;
  outside: FileSet;
}

/** Opens a watched folder's map again as its files change. */
export interface FolderReader {
  read: (snapshots: readonly FileSnapshot[]) => Promise<Opened>;
  add: (files: FileSet) => Promise<Opened>;
  watched: () => Watched;
}

/** It goes on with the store's map if the folder has it, and then follows whichever is saved. */
export function createFolderReader(
  store: MapStore,
  { folder, outside: given }: Watched,
): FolderReader {
  let outside = given;
  /** The folder's files by their stamps, newest first. */
  let copies: Map<string, StoredFile> | undefined;
  /** The map that was saved last, until it has opened. */
  let saved: string | undefined;
  const chosen = new Map<string, Choices>();

  async function open(): Promise<Opened> {
    const inside = [...(copies?.values() ?? [])];
    const shown = store.current()?.project;
    if (shown) chosen.set(nameOf(shown.path), shown.choices);
    const path = [saved, shown?.path].find((one) => inside.some((file) => file.path === one));
    if (path === undefined) {
      const lost = shown && inside.length > 0 ? nameOf(shown.path) : 'map';
      throw new Error(`There is no ${lost} in ${folder.name}. Save one there, and it will open`);
    }
    const { fileSet: files } = withFiles(outside, inside);
    const opened = await store.load({ path, files, choices: chosen.get(nameOf(path)) ?? {} });
    saved = undefined;
    return opened;
  }

  return {
    async read(snapshots) {
      const newest = snapshots.toSorted((a, b) => b.file.lastModified - a.file.lastModified);
      const files = await takeIn(newest.map((one) => copies?.get(stampOf(one)) ?? one));
      const byPath = new Map(files.map((file) => [file.path, file]));
      const known = new Set(copies?.values());
      const maps = files.filter((file) => !known.has(file) && kindOf(file) === 'map');
      const [same] = indexByPath(maps)(store.current()?.project.path ?? '');
      saved = (same ?? maps[0])?.path ?? saved;
      copies = new Map();
      for (const one of newest) {
        const file = byPath.get(one.path);
        if (file) copies.set(stampOf(one), file);
      }
      return open();
    },
    add(files) {
      outside = withFiles(outside, files).fileSet;
      return open();
    },
    watched: () => ({ folder, outside }),
  };
}
