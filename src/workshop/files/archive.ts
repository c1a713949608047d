import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { bytesOf, type StoredFile } from './fileSet';

/** Deflate swells a thousandfold at most, so a slice of this size cannot fill the memory. */
const SLICE = 8192;

function reading(archive: StoredFile, work: (packed: Uint8Array) => void): void {
  const packed = bytesOf(archive);
  try {
    work(packed);
  } catch (cause) {
    throw new Error(`${archive.path} is damaged: it cannot be unzipped`, { cause });
  }
}

/** The sizes that a zip archive states for its files, by path. Nothing is unpacked. */
export function listArchive(
  archive: StoredFile,
  isWanted: (path: string) => boolean,
): Map<string, number> {
  const sizes = new Map<string, number>();
  reading(archive, (packed) =>
    unzipSync(packed, {
      filter({ name, originalSize }) {
        if (isWanted(name)) sizes.set(name, originalSize);
        return false;
      },
    }),
  );
  return sizes;
}

/** Unpacks these files as a stream, which stops as soon as one outgrows its stated size. */
export function extract(
  archive: StoredFile,
  sizes: ReadonlyMap<string, number>,
): Map<string, StoredFile['bytes']> {
  const files = new Map<string, StoredFile['bytes']>();
  const stream = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined || files.has(entry.name)) return;
    const bytes = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (fault, piece, isLast) => {
      if (fault) throw fault;
      bytes.set(piece, filled);
      filled += piece.length;
      if (isLast && filled === size) files.set(entry.name, bytes);
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  reading(archive, (packed) => {
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
    if (files.size < sizes.size) throw new Error('A file is cut short');
  });
  return files;
}
