import { useEffect, useRef, type RefObject } from 'react';

/**
 * Stops a tap on the element from also making a click. The tap may bring up a menu under the thumb,
 * and the click would then choose from it. React's touch listeners are passive, and cannot do this.
 */
export function useNoTapClick<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    const life = new AbortController();
    const options = { passive: false, signal: life.signal };
    target.current?.addEventListener('touchstart', (event) => event.preventDefault(), options);
    return () => life.abort();
  }, []);
  return target;
}
