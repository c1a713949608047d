import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { RaceProps } from '../selectors';
import styles from './Trail.module.css';
import { createTrailPainter } from './trailPainter';

/** The ground that has been searched stays faintly in view, with everyone's footprints on it. */
export function Trail({
  view,
  sheetUrl,
}: Pick<RaceProps, 'view'> & { sheetUrl: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  // A seek in a replay brings another store, whose trail starts afresh.
  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const paint = createTrailPainter(parent.current);
    paint(view.get());
    return view.subscribe(() => paint(view.get()));
  }, [view]);

  const style = { backgroundImage: `url("${sheetUrl}")` };
  return <div ref={parent} className={styles.trail} style={style} />;
}
