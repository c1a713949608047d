import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import type { Unpack } from '../../world/tiled/cells';
import { adler32, crc32 } from './checksums';

/** Gives `take` the unpacked bytes piece by piece. `size` is how many there should be. */
type Method = (packed: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

/** Deflate swells a thousandfold at most, so a slice of this size cannot fill the memory. */
const SLICE = 8192;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function feed(
  stream: { push: (slice: Uint8Array, isLast: boolean) => void },
  bytes: Uint8Array,
): void {
  for (let at = 0; at < bytes.length; at += SLICE) {
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
}

/**
 * The first zstd frame, under a header that asks for a window just over `size`. The library
 * allocates whatever window a header names, and moves all of it after every block.
 */
function tamedFrame(packed: Uint8Array, size: number): Uint8Array {
  const view = viewOf(packed);
  if (view.getUint32(0, true) !== 0xfd2f_b528) throw new Error('not zstd');
  const flags = view.getUint8(4);
  const isOneSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isOneSegment;
  const start = 6 - isOneSegment + ([0, 1, 2, 4][flags & 3] ?? 0) + sizeBytes;
  // A frame cut off here either overflows its layer or fails as damaged.
  const mostBlocks = 16 + size / 4096;
  let end = start;
  for (let blocks = 0, isLast = false; !isLast && blocks < mostBlocks; blocks += 1) {
    const head = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    const isRun = ((head >> 1) & 3) === 1;
    end += 3 + (isRun ? 1 : head >> 3);
    isLast = (head & 1) === 1;
  }
  const body = packed.subarray(start, end);
  const frame = new Uint8Array(9 + body.length);
  frame.set([...packed.subarray(0, 4), 0b1010_0000]);
  viewOf(frame).setUint32(5, size + 1024, true);
  frame.set(body, 9);
  return frame;
}

/** A stream costs more to set up than a chunk of an infinite map costs to unpack. */
function inflating(Stream: typeof Unzlib | typeof Gunzip, atOnce: typeof unzlibSync): Method {
  return (packed, size, take) => {
    if (packed.length > SLICE) feed(new Stream(take), packed);
    // One byte to spare shows an overflow.
    else take(atOnce(packed, { out: new Uint8Array(size + 1) }));
  };
}

const METHODS = new Map<string, Method>([
  ['', (packed, _, take) => take(packed)],
  ['zlib', inflating(Unzlib, unzlibSync)],
  ['gzip', inflating(Gunzip, gunzipSync)],
  ['zstd', (packed, size, take) => new Decompress(take).push(tamedFrame(packed, size), true)],
]);

/** The library skips these sums, and a damaged layer would show the wrong tiles. */
function matchesItsSum(compression: string, packed: Uint8Array, bytes: Uint8Array): boolean {
  const view = viewOf(packed);
  if (compression === 'zlib') return view.getUint32(packed.length - 4) === adler32(bytes);
  return compression !== 'gzip' || view.getUint32(packed.length - 8, true) === crc32(bytes);
}

export function fromBase64(text: string, where: string): Uint8Array<ArrayBuffer> {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at += 1) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch (cause) {
    throw new Error(`${where} is damaged: its data is not base64`, { cause });
  }
}

export const unpack: Unpack = (text, { where, encoding = 'base64', compression = '' }, count) => {
  const method = METHODS.get(compression);
  if (encoding !== 'base64') throw new Error(`${where} has the unknown encoding "${encoding}"`);
  if (!method) throw new Error(`${where} has the unknown compression "${compression}"`);
  const packed = fromBase64(text, where);
  const bytes = new Uint8Array(count * 4);
  let filled = 0;
  try {
    method(packed, bytes.length, (piece) => {
      filled += piece.length;
      // This throws past the end, which stops the unpacking.
      bytes.set(piece, filled - piece.length);
    });
    if (filled === bytes.length && !matchesItsSum(compression, packed, bytes))
      throw new Error('sum');
  } catch (cause) {
    const fault =
      filled > bytes.length
        ? `is too large: it unpacks to more than its ${count} tiles`
        : `is damaged: its ${compression} data cannot be unpacked`;
    throw new Error(`${where} ${fault}`, { cause });
  }
  if (filled < bytes.length) {
    throw new Error(`${where} is damaged: it has ${Math.floor(filled / 4)} of its ${count} tiles`);
  }
  // Tiled's cells are little-endian, as is every machine that runs a browser.
  return new Uint32Array(bytes.buffer);
};
