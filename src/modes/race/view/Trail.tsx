import { use, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { ScaleContext } from '../../../ui/Playfield';
import type { RaceActor } from '../model/raceMachine';
import styles from './Field.module.css';
import { BLOCK } from './framing';
import { createTrailPainter, moonlitTiles } from './trailPainter';

/** In pixels. It bounds the canvases' memory on a dense screen. */
const LARGEST_CELL = 80;

/** The ground that has been searched stays faintly in view, with everyone's footprints on it. */
export function Trail({ actor }: { actor: RaceActor }): ReactNode {
  const cell = Math.min(LARGEST_CELL, Math.round(BLOCK * use(ScaleContext).pixels));
  const parent = useRef<HTMLDivElement>(null);
  const [tiles, setTiles] = useState<HTMLCanvasElement>();

  useEffect(() => {
    let isWanted = true;
    // The race can be played without a trail.
    moonlitTiles(cell).then(
      (made) => isWanted && setTiles(made),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [cell]);

  useLayoutEffect(() => {
    if (!tiles || !parent.current) return undefined;
    const paint = createTrailPainter(parent.current, tiles);
    paint(actor.getSnapshot().context.meadow);
    const subscription = actor.subscribe(({ context }) => paint(context.meadow));
    return () => subscription.unsubscribe();
  }, [actor, tiles]);

  return <div ref={parent} className={styles.trail} />;
}
