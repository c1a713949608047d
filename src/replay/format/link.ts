import { base64urlnopad } from '@scure/base';
import fnv1a from '@sindresorhus/fnv1a';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { concatUint8Arrays } from 'uint8array-extras';
import varint from 'varint';
import { FOREIGN, Refusal } from '../../engine/refusal';
import { formatCount, LIMITS } from './limits';
import { restore, store, type Replay } from './replay';

// A code is `hx1-`, then in base64url a head and three deflated parts, then `z`. The parts are the
// replay's JSON, its gaps and its picks, which pack better apart. The head holds their sizes and a
// digest. The last letter is there because chat programs drop a final dash from a link.

const VERSION = 1;
const PARTS = 3;
const SIZE_BYTES = 3;
const DIGEST_AT = PARTS * SIZE_BYTES;
/** Rounded up to whole groups of base64, so that it can be read alone. */
const HEAD_BYTES = 15;
const HEAD_LETTERS = (HEAD_BYTES * 4) / 3;
/** Deflate expands at most about a thousandfold, so a bomb is caught within a megabyte. */
const INFLATE_STEP = 1000;

const ASK_AGAIN = 'Ask for it again, or for the file';
const DAMAGED = `the link was changed or cut on its way. ${ASK_AGAIN}`;

/** Shows that a link was changed by accident. It is no defence against a forger. */
const digestOf = (bytes: Uint8Array): number => Number(fnv1a(bytes, { size: 32 }));

const toVarints = (numbers: readonly number[]): Uint8Array =>
  Uint8Array.from(numbers.flatMap((number) => varint.encode(number, [])));

function fromVarints(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < bytes.length; at += varint.decode.bytes ?? 1) {
    numbers.push(varint.decode(bytes, at));
  }
  return numbers;
}

/** Makes a code of three parts that are already deflated. */
export function seal(parts: Uint8Array[]): string {
  const body = concatUint8Arrays(parts);
  const head = new DataView(new ArrayBuffer(HEAD_BYTES));
  parts.forEach(({ length }, index) => head.setUint32(index * SIZE_BYTES, length, true));
  head.setUint32(DIGEST_AT, digestOf(body));
  return `hx${VERSION}-${base64urlnopad.encode(concatUint8Arrays([new Uint8Array(head.buffer), body]))}z`;
}

export function writeCode(replay: Replay): string {
  const { gaps, picks, ...rest } = store(replay);
  const parts = [strToU8(JSON.stringify(rest)), toVarints(gaps), toVarints(picks)];
  return seal(parts.map((part) => deflateSync(part, { level: 9 })));
}

/** Undoes what mail and chat do to a link, leaving only letters that a code could have. */
function squeeze(text: string): string {
  return text
    .replaceAll(/\s/g, '')
    .replaceAll(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    )
    .replaceAll(/[^\w-]/g, '');
}

/** The letters after the code's prefix, with whatever follows them. */
function lettersIn(text: string): string {
  const letters = squeeze(text);
  const found = /(?:^|replay|beat)hx(\d{1,6})-/i.exec(letters) ?? /hx(\d{1,6})-/i.exec(letters);
  if (!found) {
    if (/(^|replay)(h|hx\d*)?$/i.test(letters.slice(-20))) {
      throw new Refusal(`the link is cut off before its code. ${ASK_AGAIN}`);
    }
    throw new Refusal(FOREIGN);
  }
  if (Number(found[1]) > VERSION) {
    throw new Refusal(`a newer Hexhand made the link (version ${found[1]})`);
  }
  return letters.slice(found.index + found[0].length);
}

function bytesOf(letters: string): Uint8Array {
  try {
    return base64urlnopad.decode(letters);
  } catch {
    throw new Refusal(DAMAGED);
  }
}

function unseal(letters: string): Uint8Array[] {
  if (letters.length < HEAD_LETTERS) throw new Refusal(`the link is cut off. ${ASK_AGAIN}`);
  if (!/[A-Z]/.test(letters)) {
    throw new Refusal(`the link has lost its capital letters. ${ASK_AGAIN}`);
  }
  const head = new DataView(bytesOf(letters.slice(0, HEAD_LETTERS)).slice().buffer);
  const sizes = Array.from(
    { length: PARTS },
    (_, index) => head.getUint32(index * SIZE_BYTES, true) & 0xff_ffff,
  );
  const wanted = HEAD_LETTERS + Math.ceil((sizes.reduce((sum, size) => sum + size) * 4) / 3);
  if (wanted > LIMITS.linkCharacters) throw new Refusal(DAMAGED);
  if (letters.length < wanted) {
    const share = `${formatCount(letters.length)} of ${formatCount(wanted)} characters arrived`;
    throw new Refusal(`the link is cut off (${share}). ${ASK_AGAIN}`);
  }
  const body = bytesOf(letters.slice(HEAD_LETTERS, wanted));
  if (digestOf(body) !== head.getUint32(DIGEST_AT)) throw new Refusal(DAMAGED);
  let at = 0;
  return sizes.map((size) => body.subarray(at, (at += size)));
}

function inflate(parts: readonly Uint8Array[]): Uint8Array[] {
  let room: number = LIMITS.unpackedBytes;
  return parts.map((part) => {
    const chunks: Uint8Array[] = [];
    const stream = new Inflate((chunk) => {
      room -= chunk.length;
      if (room < 0) throw new Refusal(`it unpacks to more than ${LIMITS.unpackedBytes / 1e6} MB`);
      chunks.push(chunk);
    });
    for (let at = 0; at < part.length; at += INFLATE_STEP) {
      stream.push(part.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= part.length);
    }
    return concatUint8Arrays(chunks);
  });
}

function unpack(parts: readonly Uint8Array[]): unknown {
  try {
    const empty = new Uint8Array();
    const [json = empty, gaps = empty, picks = empty] = inflate(parts);
    return { ...JSON.parse(strFromU8(json)), gaps: fromVarints(gaps), picks: fromVarints(picks) };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

/** Reads a code, a whole link, or a message with one in it. */
export function readLink(text: string): Replay {
  if (text.length > LIMITS.linkCharacters) {
    throw new Refusal(`the link is longer than ${formatCount(LIMITS.linkCharacters)} characters`);
  }
  return restore(unpack(unseal(lettersIn(text))));
}
