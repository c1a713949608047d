/**
 * The encoding of a JSON or XML file. Both begin in ASCII, so UTF-16 with no byte-order mark has a
 * zero in one of its first two bytes. XML may also name its own encoding.
 */
function encodingOf(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  if (head.startsWith('\xff\xfe') || head[1] === '\0') return 'utf-16le';
  if (head.startsWith('\xfe\xff') || head[0] === '\0') return 'utf-16be';
  return /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(head)?.[1] ?? 'utf-8';
}

/** The trimmed text of a file. Given a `fallback`, a file with invalid bytes is read in that. */
export function textOf(bytes: Uint8Array, fallback?: string): string {
  try {
    const decoder = new TextDecoder(encodingOf(bytes), { fatal: fallback !== undefined });
    // Streaming drops a last character that was cut in half.
    return decoder.decode(bytes, { stream: true }).trim();
  } catch {
    return new TextDecoder(fallback).decode(bytes).trim();
  }
}
