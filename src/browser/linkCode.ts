import { base64urlnopad } from '@scure/base';
import fnv1a from '@sindresorhus/fnv1a';
import { Inflate } from 'fflate';
import { concatUint8Arrays } from 'uint8array-extras';

// A code is a prefix such as `hx1-`, then in base64url a head and up to three deflated parts, then
// `z`. The head holds their sizes and a digest. The last letter is there because chat programs drop
// a final dash from a link.

/** One kind of thing that travels in a link. */
export interface CodeKind {
  /** The two letters that begin a code, before its version. */
  mark: string;
  version: number;
  /** The words of an address that come just before a code. */
  leads: readonly string[];
  linkCharacters: number;
  unpackedBytes: number;
  /** Why a text with no such code is refused. */
  foreign: string;
  /** Makes the error for a cause, which is a clause such as "the link is cut off". */
  refuse: (cause: string) => Error;
}

const PARTS = 3;
const SIZE_BYTES = 3;
const DIGEST_AT = PARTS * SIZE_BYTES;
/** Rounded up to whole groups of base64, so that it can be read alone. */
const HEAD_BYTES = 15;
const HEAD_LETTERS = (HEAD_BYTES * 4) / 3;
/** Deflate expands at most about a thousandfold, so a bomb is caught within a megabyte. */
const INFLATE_STEP = 1000;

const ASK_AGAIN = 'Ask for it again, or for the file';
export const DAMAGED_LINK = `the link was changed or cut on its way. ${ASK_AGAIN}`;

/** Shows that a link was changed by accident. It is no defence against a forger. */
const digestOf = (bytes: Uint8Array): number => Number(fnv1a(bytes, { size: 32 }));

/** Makes a code of parts that are already deflated. */
export function sealParts({ mark, version }: CodeKind, parts: Uint8Array[]): string {
  const body = concatUint8Arrays(parts);
  const head = new DataView(new ArrayBuffer(HEAD_BYTES));
  parts.forEach(({ length }, index) => head.setUint32(index * SIZE_BYTES, length, true));
  head.setUint32(DIGEST_AT, digestOf(body));
  return `${mark}${version}-${base64urlnopad.encode(concatUint8Arrays([new Uint8Array(head.buffer), body]))}z`;
}

/** Undoes what mail and chat do to a link, leaving only letters that a code could have. */
function undoMangling(text: string): string {
  return text
    .replaceAll(/\s/g, '')
    .replaceAll(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    )
    .replaceAll(/[^\w-]/g, '');
}

/** The letters after the code's prefix, with whatever follows them. */
function lettersIn({ mark, version, leads, foreign, refuse }: CodeKind, text: string): string {
  const letters = undoMangling(text);
  const lead = `(?:^|${leads.join('|')})`;
  const prefix = `${mark}(\\d{1,6})-`;
  const found = RegExp(lead + prefix, 'i').exec(letters) ?? RegExp(prefix, 'i').exec(letters);
  if (!found) {
    const isCut = RegExp(`${lead}(${mark[0]}|${mark}\\d*)?$`, 'i').test(letters.slice(-20));
    throw refuse(isCut ? `the link is cut off before its code. ${ASK_AGAIN}` : foreign);
  }
  if (Number(found[1]) > version) {
    throw refuse(`a newer Hexhand made the link (version ${found[1]})`);
  }
  return letters.slice(found.index + found[0].length);
}

function bytesOf({ refuse }: CodeKind, letters: string): Uint8Array {
  try {
    return base64urlnopad.decode(letters);
  } catch {
    throw refuse(DAMAGED_LINK);
  }
}

function unseal(kind: CodeKind, letters: string): Uint8Array[] {
  const { refuse } = kind;
  if (letters.length < HEAD_LETTERS) throw refuse(`the link is cut off. ${ASK_AGAIN}`);
  if (!/[A-Z]/.test(letters)) throw refuse(`the link has lost its capital letters. ${ASK_AGAIN}`);
  const head = new DataView(bytesOf(kind, letters.slice(0, HEAD_LETTERS)).slice().buffer);
  const sizes = Array.from(
    { length: PARTS },
    (_, index) => head.getUint32(index * SIZE_BYTES, true) & 0xff_ffff,
  );
  const wanted = HEAD_LETTERS + Math.ceil((sizes.reduce((sum, size) => sum + size) * 4) / 3);
  if (wanted > kind.linkCharacters) throw refuse(DAMAGED_LINK);
  if (letters.length < wanted) {
    const [some, all] = [letters.length, wanted].map((count) => count.toLocaleString('en'));
    throw refuse(`the link is cut off (${some} of ${all} characters arrived). ${ASK_AGAIN}`);
  }
  const body = bytesOf(kind, letters.slice(HEAD_LETTERS, wanted));
  if (digestOf(body) !== head.getUint32(DIGEST_AT)) throw refuse(DAMAGED_LINK);
  let at = 0;
  return sizes.map((size) => body.subarray(at, (at += size)));
}

function inflate({ unpackedBytes, refuse }: CodeKind, parts: readonly Uint8Array[]): Uint8Array[] {
  let room = unpackedBytes;
  try {
    return parts.map((part) => {
      const chunks: Uint8Array[] = [];
      const stream = new Inflate((chunk) => {
        room -= chunk.length;
        if (room < 0) throw new RangeError('Too large');
        chunks.push(chunk);
      });
      for (let at = 0; at < part.length; at += INFLATE_STEP) {
        stream.push(part.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= part.length);
      }
      return concatUint8Arrays(chunks);
    });
  } catch {
    throw refuse(room < 0 ? `it unpacks to more than ${unpackedBytes / 1e6} MB` : DAMAGED_LINK);
  }
}

/** The unpacked parts of a code, a whole link, or a message with one in it. */
export function readParts(kind: CodeKind, text: string): Uint8Array[] {
  if (text.length > kind.linkCharacters) {
    throw kind.refuse(
      `the link is longer than ${kind.linkCharacters.toLocaleString('en')} characters`,
    );
  }
  return inflate(kind, unseal(kind, lettersIn(kind, text)));
}
