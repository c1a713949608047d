/** Text kept between visits. Reading and writing throw when the browser refuses. */
export interface TextStore {
  read: (key: string) => string | null;
  write: (key: string, text: string) => void;
  remove: (key: string) => void;
  /** Runs when another tab changes something. */
  onChange: (listener: () => void) => void;
}

const PREFIX = 'hexhand:';

export function openLocalStorage(signal: AbortSignal): TextStore {
  return {
    read: (key) => window.localStorage.getItem(PREFIX + key),
    write: (key, text) => window.localStorage.setItem(PREFIX + key, text),
    remove: (key) => window.localStorage.removeItem(PREFIX + key),
    onChange: (listener) => window.addEventListener('storage', listener, { signal }),
  };
}
