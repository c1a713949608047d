import { useEffect, useState } from 'react';

/**
 * Counts the times that the graphics card has been reset, as after sleep or a driver's crash. A
 * reset blanks the canvases on show, so whatever paints one paints it again when this changes.
 */
export function useGraphicsResets(): number {
  const [resets, setResets] = useState(0);
  useEffect(() => {
    // Only a 2D canvas that has been drawn on is told of a reset. One that shows a bitmap is not.
    const probe = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    probe.getContext('2d')?.fillRect(0, 0, 1, 1);
    const count = (): void => setResets((before) => before + 1);
    probe.addEventListener('contextrestored', count);
    return () => probe.removeEventListener('contextrestored', count);
  }, []);
  return resets;
}
