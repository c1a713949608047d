import { within } from '../../world/tiled/limits';
import { extract, listArchive } from './archive';
import { megabytes, type StoredFile } from './fileSet';
import { FILE_LIMITS } from './limits';

export interface Offered {
  path: string;
  file: Blob;
}

/** What is worth taking from a folder or an archive. */
const USEFUL = /\.(tm[xj]|ts[xj]|t[xj]|json|xml|png|jpe?g|gif|bmp|webp|svg|avif)$/i;
const HIDDEN = /(^|\/)(\.[^./]|__MACOSX\/)/;

const isReadable = (size: number): boolean => megabytes(size) <= FILE_LIMITS.megabytesEach;

/** Counts files against the limits before they are read. */
function createTally(): (path: string, size: number) => void {
  let [files, bytes] = [0, 0];
  return (path, size) => {
    const where = `The set of files with ${path}`;
    within((files += 1), FILE_LIMITS.files, 'files or more', where);
    bytes += isReadable(size) ? size : 0;
    within(megabytes(bytes), FILE_LIMITS.megabytesInAll, 'MB or more unpacked', where);
  };
}

function unzip(archive: StoredFile, count: ReturnType<typeof createTally>): StoredFile[] {
  const sizes = listArchive(archive, (name) => USEFUL.test(name) && !HIDDEN.test(name));
  if (sizes.size === 0) throw new Error(`${archive.path} holds no map, tileset or image`);
  for (const size of sizes.values()) count(archive.path, size);
  const unpacked = extract(archive, new Map([...sizes].filter(([, size]) => isReadable(size))));
  return [...sizes].map(([path, size]) => ({ path, size, bytes: unpacked.get(path) ?? null }));
}

async function copy({ path, file }: Offered): Promise<StoredFile> {
  const { size } = file;
  try {
    return {
      path,
      size,
      bytes: isReadable(size) ? new Uint8Array(await file.arrayBuffer()) : null,
    };
  } catch (cause) {
    throw new Error(`${path} could not be read. Choose it again`, { cause });
  }
}

/** Copies the files, and opens those that are zip archives. */
export async function takeIn(offered: readonly Offered[]): Promise<StoredFile[]> {
  const count = createTally();
  for (const { path, file } of offered) count(path, file.size);
  const files = await Promise.all(offered.map(copy));
  return files.flatMap((file) => (/\.zip$/i.test(file.path) ? unzip(file, count) : [file]));
}

export function chosenFiles(files: Iterable<File>): Offered[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function walk(folder: FileSystemDirectoryEntry, found: Offered[]): Promise<void> {
  const reader = folder.createReader();
  // Past the limit there is no need to look further: the set will be refused.
  while (found.length <= FILE_LIMITS.files) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (entries.length === 0) return;
    for (const entry of entries.filter(({ name }) => !HIDDEN.test(name))) {
      if (entry.isDirectory) await walk(entry as FileSystemDirectoryEntry, found);
      else if (USEFUL.test(entry.name)) {
        const file = await new Promise<File>((done, fail) =>
          (entry as FileSystemFileEntry).file(done, fail),
        );
        found.push({ path: entry.fullPath.slice(1), file });
      }
    }
  }
}

/** The files of a drop, with those inside its folders. Call it while the event lasts. */
export async function droppedFiles(transfer: DataTransfer): Promise<Offered[]> {
  const folders = [...transfer.items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true);
  const found = chosenFiles(transfer.files).filter(
    ({ path }) => !folders.some(({ name }) => name === path),
  );
  for (const folder of folders) await walk(folder, found);
  if (found.length === 0)
    throw new Error(`${folders[0]?.name ?? 'The drop'} holds no map, tileset or image`);
  return found;
}
