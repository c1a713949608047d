/** One browser's storage. Each `tab()` is a window onto it, which is not told of changes. */
export function memoryStorage(initial = {}) {
  const texts = new Map(Object.entries(initial));
  const tab = () => ({
    read: (key) => texts.get(key) ?? null,
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    onChange() {},
  });
  return { texts, tab };
}
