import { strToU8 } from 'fflate';
import { Inflate } from 'pako';
import { ZSTDDecoder } from 'zstddec';
import type { Unpack } from '../../world/tiled/cells';
import { LIMITS } from '../../world/tiled/limits';

/** Gives `take` the unpacked bytes piece by piece. `size` is how many there should be. */
type Method = (packed: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

/** `init()` must have finished before a zstd layer is unpacked. */
export const zstd = new ZSTDDecoder();

function inflating(windowBits: number): Method {
  return (packed, size, take) => {
    // One byte to spare shows an overflow.
    const stream = new Inflate({ windowBits, chunkSize: size + 1 });
    stream.onData = take;
    if (!stream.push(packed, true)) throw new Error(stream.msg);
  };
}

const unzstd: Method = (packed, size, take) => {
  // The decoder returns nothing for damage and overflow alike. Room for the largest layer allowed
  // lets `take` tell them apart for any layer but a bomb.
  const bytes = zstd.decode(packed, 4 * LIMITS.side ** 2);
  if (bytes.length === 0 && size > 0) throw new Error('No output');
  take(bytes);
};

const METHODS = new Map<string, Method>([
  ['', (packed, _, take) => take(packed)],
  // zlib's codes for its own wrapper and for gzip's, each with a checksum that it verifies.
  ['zlib', inflating(15)],
  ['gzip', inflating(31)],
  ['zstd', unzstd],
]);

export function fromBase64(text: string, where: string): Uint8Array<ArrayBuffer> {
  try {
    return strToU8(atob(text), true);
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
  } catch (cause) {
    const overflows = `it unpacks to more than its ${count} tiles`;
    if (filled > bytes.length) throw new Error(`${where} is too large: ${overflows}`, { cause });
    const damaged = `${where} is damaged: its ${compression} data cannot be unpacked`;
    throw new Error(compression === 'zstd' ? `${damaged}, or ${overflows}` : damaged, { cause });
  }
  if (filled < bytes.length) {
    throw new Error(`${where} is damaged: it has ${Math.floor(filled / 4)} of its ${count} tiles`);
  }
  // Tiled's cells are little-endian, as is every machine that runs a browser.
  return new Uint32Array(bytes.buffer);
};
