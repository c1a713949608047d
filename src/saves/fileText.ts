/** UTF-16 shows in its byte-order mark, or in the zero half of JSON's first character. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** The text of a JSON file, however an editor saved it. */
export function fileText(bytes: Uint8Array): string {
  // Streaming drops a character that was cut in half.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  // Text copied from mail or chat may have no-break spaces, or a code fence around it.
  return text
    .replaceAll('\u00a0', ' ')
    .trim()
    .replace(/^```\w*|```$/g, '');
}
