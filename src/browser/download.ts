/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 60_000;

/** Offers JSON text as a file to save. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
