import { textOf } from '../browser/text';

/** Text copied from mail or chat may have no-break spaces, or a code fence around it. */
export function fileText(bytes: Uint8Array): string {
  return textOf(bytes)
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*|```$/g, '');
}
