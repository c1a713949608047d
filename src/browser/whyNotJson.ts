const ALTERED = 'its text has been altered and is no longer JSON';

/** A string, which may lack its last quote, or a mark that stands outside strings. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]/g;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function whyNotAlone(before: string, object: string, after: string): string {
  // More of the same JSON follows an object that has closed too soon.
  if (!isJson(object) || /^\s*[,}\]]/.test(after)) return ALTERED;
  const sides = [before && 'before', after && 'after'].filter(Boolean);
  return sides.length > 0 ? `it has other text ${sides.join(' and ')} its JSON` : ALTERED;
}

/**
 * Why `JSON.parse` refused a text that should hold one object, as a clause for the player.
 * Each browser words its own error differently, and none says whether the end is missing.
 */
export function whyNotJson(whole: string): string {
  if (whole.trim() === '') return 'it is empty';
  const start = whole.search(/\{\s*(["}]|$)/);
  if (start < 0) return whole.includes('{') ? ALTERED : 'it is not JSON';
  const text = whole.slice(start).trimEnd();
  const closers: string[] = [];
  /** The length of the text without its last value, which may be half written. */
  let intact = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('"')) continue;
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token !== ',') closers.pop();
    intact = token === ',' ? index : index + 1;
    if (closers.length === 0) {
      return whyNotAlone(whole.slice(0, start).trim(), text.slice(0, intact), text.slice(intact));
    }
  }
  return isJson(text.slice(0, intact) + closers.toReversed().join('')) ? 'it is cut off' : ALTERED;
}
