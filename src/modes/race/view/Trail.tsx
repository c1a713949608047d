import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { RaceActor } from '../model/raceMachine';
import styles from './Trail.module.css';
import { createTrailPainter } from './trailPainter';

/** The ground that has been searched stays faintly in view, with everyone's footprints on it. */
export function Trail({ actor, sheetUrl }: { actor: RaceActor; sheetUrl: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  // A seek in a replay brings a new actor, whose trail starts afresh.
  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const paint = createTrailPainter(parent.current);
    paint(actor.getSnapshot().context.meadow);
    const subscription = actor.subscribe(({ context }) => paint(context.meadow));
    return () => subscription.unsubscribe();
  }, [actor]);

  const style = { backgroundImage: `url("${sheetUrl}")` };
  return <div ref={parent} className={styles.trail} style={style} />;
}
